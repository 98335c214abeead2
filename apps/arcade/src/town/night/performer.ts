import { ease, smooth, tween } from '@sundown/core';
import { Group, Vector3 } from 'three';
import { createActor } from '../../art/cast/actor.ts';
import { CAST, type CastName } from '../../art/cast/cast.ts';
import type { Pose } from '../../art/cast/poses.ts';
import { arch } from '../../art/mesh/patterns.ts';
import { disposeScene } from '../../stage/dispose.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { floorAt } from './bandstand.ts';
import { STAGE_POSES } from '../../art/cast/stage-poses.ts';

/** Where someone should be and what they should do there. They walk to it by themselves. */
export interface Mark {
  x: number;
  z: number;
  pose: Pose;
  /** Radians from facing the camera. */
  turn?: number;
  size?: number;
}

/** Metres a second. */
const PACE = 5.4;
/** Milliseconds and metres. */
const HOP = { duration: 380, height: 0.8, salute: 700 };
const ACT = 2200;
const DROP = { duration: 380, from: 7, to: 0, ease: ease.inQuad };
const SQUASH = { duration: 420, from: 0.72, to: 1, ease: ease.outBack };

/** From the soles to the top of the hat. */
function heightOf(who: CastName) {
  const { legLength, torso, neck = 0, hat } = CAST[who];
  return legLength + torso[1] + neck + 0.75 + hat.height;
}

/** One of the cast, who walks to their mark, hops and can change into another. */
export function createPerformer(first: CastName, start: Mark) {
  const dress = (who: CastName) => createActor(who, start.pose, { keepsOutline: false });
  let [who, actor] = [first, dress(first)];
  const object = new Group().add(actor.object);
  const feet = new Vector3(start.x, 0, start.z);
  const way = new Vector3();
  const since = { hop: Infinity, drop: Infinity, squash: Infinity, act: Infinity };
  let acted = start.pose;
  let size = start.size ?? 1;

  return {
    object,
    /** Where they stand, which a hop does not change. */
    feet,
    height: () => heightOf(who) * size,
    hand: (target: Vector3) => actor.body.arms[1].end.getWorldPosition(target),
    castShadow: (isCast: boolean) => actor.object.children.forEach((part) => (part.castShadow = isCast)),
    hop: () => void (since.hop = 0),
    /** Takes a pose for a moment, in place of their mark's. */
    act: (pose: Pose) => void ([acted, since.act] = [pose, 0]),
    dropIn: () => void (since.drop = 0),
    become(next: CastName) {
      disposeScene(actor.object.removeFromParent());
      [who, actor] = [next, dress(next)];
      object.add(actor.object);
      since.squash = 0;
    },
    /** `raised` is the height of what they stand on. Says whether they have just landed from a drop. */
    update(mark: Mark, raised: number, elapsed: number): boolean {
      const isCalm = prefersReducedMotion();
      const hasLanded = since.drop < DROP.duration && since.drop + elapsed >= DROP.duration;
      for (const key of ['hop', 'drop', 'squash', 'act'] as const) since[key] += elapsed;
      if (hasLanded) since.squash = 0;

      way.set(mark.x - feet.x, 0, mark.z - feet.z);
      const stride = isCalm ? Infinity : (PACE * elapsed) / 1000;
      const isWalking = way.length() > stride + 0.01;
      const turn = isWalking ? Math.atan2(way.x, way.z) : (mark.turn ?? 0);
      feet.add(way.clampLength(0, stride)).setY(floorAt(feet.z) + raised);
      const blend = (from: number, to: number, halfLife: number) => (isCalm ? to : smooth(from, to, halfLife, elapsed));
      size = blend(size, mark.size ?? 1, 350);

      const leap = tween(since.drop, DROP) + HOP.height * arch(tween(since.hop, HOP));
      const squash = isCalm ? 1 : tween(since.squash, SQUASH);
      object.position.copy(feet).y += isCalm ? 0 : leap;
      object.rotation.y = blend(object.rotation.y, turn, 55);
      object.scale.set(size / Math.sqrt(squash), size * squash, size / Math.sqrt(squash));
      const standing = since.act < ACT ? acted : since.hop < HOP.salute ? STAGE_POSES.salute : mark.pose;
      actor.setPose(isWalking ? STAGE_POSES.walk : standing);
      actor.update(elapsed);
      return hasLanded;
    },
    dispose: () => disposeScene(object.removeFromParent()),
  };
}

export type Performer = ReturnType<typeof createPerformer>;
