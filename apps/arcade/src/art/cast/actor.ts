import { ease } from '@sundown/core';
import { Euler, type Group, Quaternion, Vector3 } from 'three';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { Builder } from '../mesh/builder.ts';
import type { Point } from '../../stage/placement.ts';
import { random } from '../mesh/random.ts';
import { Rig } from '../mesh/rig.ts';
import { addBody, type Body, GUN_SCALE } from './body.ts';
import { CAST, type CastName } from './cast.ts';
import { createLoosePart } from './loose-part.ts';
import type { CastMember } from './member.ts';
import { type Pose, type PoseName, POSES } from './poses.ts';
import { applyPoseVector, blend, toPoseVector } from './pose-vector.ts';

export interface Actor {
  /** Stands on its origin, faces +z and is about 3 m tall. Add it to the scene and move it. */
  object: Group;
  /** For hanging things on, or finding a hand: `body.arms[1].end`. `update` overwrites their rotations. */
  body: Body;
  /**
   * Moves into a pose over `duration` ms; asking again for the same one changes nothing. Eyes and guns change at the
   * next `update`, however long the move, so a draw shows in the very frame that it happens.
   */
  setPose(pose: PoseName | Pose, duration?: number): void;
  /** Sends the hat, or both guns, flying at `velocity` (m/s, in the actor's space), to land on the ground. */
  loseHat(velocity?: Point): void;
  dropGuns(velocity?: Point): void;
  /** Gives back the hat and guns. */
  recover(): void;
  /** Where the barrel of the viewer's left (0) or right (1) gun ends, in the world. */
  muzzle(hand: number, target?: Vector3): Vector3;
  update(elapsed: number): void;
}

const OUTLINE = 0.038;
/** Metres from its feet that a flying hat may get. */
const REACH = 9;
const BREATH = { period: 2600, radians: 0.022 };
const ON_ITS_SIDE = new Quaternion().setFromEuler(new Euler(0, 1.1, Math.PI / 2));

/**
 * One skinned mesh, outline included: one draw call, and one for its shadow. In a crowd, turn `keepsOutline` off
 * and the lowest quality draws two fifths fewer triangles.
 */
export function createActor(
  who: CastName | CastMember,
  firstPose: PoseName | Pose = 'idle',
  { keepsOutline = true } = {},
): Actor {
  const member = typeof who === 'string' ? CAST[who] : who;
  const builder = new Builder({ outline: OUTLINE });
  const rig = new Rig(builder);
  const body = addBody(rig, member);
  rig.keepsOutline = keepsOutline;
  rig.mesh(builder, REACH);
  const hat = createLoosePart(body.head.hat, rig.object);
  const guns = body.guns.map((gun) => createLoosePart(gun, rig.object, ON_ITS_SIDE));
  const looseParts = [hat, ...guns];

  let move = startMove(toPose(firstPose), [], 0);
  const shown = [...move.target];
  const swaying = [...shown];
  // Each starts at a random phase, so that no two sway in step.
  let time = random(0, 10_000);

  const actor: Actor = {
    object: rig.object,
    body,
    setPose(pose, duration = 180) {
      if (toPose(pose) === move.pose) return;
      move = startMove(toPose(pose), shown, duration);
      if (duration > 0) return;
      body.head.jumpTo(move.pose.mood);
      actor.update(0);
    },
    loseHat: (velocity = [1.6, 6.5, -1]) => hat.launch(velocity),
    dropGuns(velocity = [1.8, 3.5, 0.6]) {
      const [x, y, z] = velocity;
      guns.forEach((gun, hand) => gun.launch([hand ? x : -x, y, z]));
    },
    recover: () => looseParts.forEach((part) => part.putBack()),
    muzzle: (hand, target = new Vector3()) => body.guns[hand].localToWorld(target.set(0, 0.25, 0.9)),
    update(elapsed) {
      const { pose, from, target, variation, duration } = move;
      if (!prefersReducedMotion()) time += elapsed;
      move.age += elapsed;
      const swing = pose.sway ? (1 - Math.cos((2 * Math.PI * time) / pose.sway.period)) / 2 : 0;
      const progress = move.age < duration ? move.age / duration : 1;
      blend(from, blend(target, variation, swing, swaying), ease.outCubic(progress), shown);
      applyPoseVector(body, member, shown);
      body.torso.rotation.x += BREATH.radians * Math.sin((2 * Math.PI * time) / BREATH.period);
      body.head.update(pose.mood, elapsed);

      guns.forEach(({ isLoose }, hand) => {
        const inHand = !member.unarmed && !isLoose && Boolean(pose.guns?.[hand]);
        body.guns[hand].scale.setScalar(inHand || isLoose ? GUN_SCALE : 0);
        body.holstered[hand].scale.setScalar(inHand || isLoose ? 0 : 1);
        body.arms[hand].end.scale.setScalar(inHand ? 0 : 1);
      });
      for (const part of looseParts) part.update(elapsed);
    },
  };
  body.head.jumpTo(move.pose.mood);
  actor.update(0);
  return actor;
}

const toPose = (pose: PoseName | Pose): Pose => (typeof pose === 'string' ? POSES[pose] : pose);

function startMove(pose: Pose, shown: readonly number[], duration: number) {
  const target = toPoseVector(pose);
  const from = duration > 0 ? [...shown] : target;
  return { pose, from, target, variation: toPoseVector({ ...pose, ...pose.sway }), duration, age: 0 };
}
