import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp, smooth } from '@sundown/core';
import { Color, Vector3, type Mesh, type Scene } from 'three';
import { createActor } from '../../../art/cast/actor.ts';
import { castOf } from '../../../art/cast/cast.ts';
import { POSES } from '../../../art/cast/poses.ts';
import type { Effects } from '../../../art/effects/effects.ts';
import { createActorMaterial } from '../../../art/mesh/materials.ts';
import { arch } from '../../../art/mesh/patterns.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import { LATE_PRESS } from '../../contract.ts';
import type { ViewSetup } from '../../presentation.ts';
import { isOut, playersOf, type Camp } from '../rules/camp.ts';
import type { Sight } from '../rules/sight.ts';
import { BREAK } from '../rules/tuning.ts';
import { poseOf, sinceBlast } from './poses.ts';
import type { Ring } from './ring.ts';

/** Milliseconds, metres and radians. */
const BLOWN_UP = { lasts: 620, height: 2.2 };
const TURN = { most: 0.85, perMetre: 0.12, halfLife: 70 };
/** A tint that turns warm colours grey. */
const ASH = new Color(0.4, 0.66, 1.35);
const BLEND = 90;
const STARS_EVERY = 260;

export type Campers = ReturnType<typeof addCampers>;

export function addCampers(scene: Scene, setup: ViewSetup, ring: Ring, effects: Effects) {
  const cast = castOf(setup);
  // More outlines than this would break the lowest quality's budget.
  const keepsOutline = cast.length <= 4;
  const actors = cast.map((member) => createActor(member, 'idle', { keepsOutline }));
  // Each has a material of its own, which a blast covers in ash.
  const materials = actors.map(({ object }) => {
    const material = createActorMaterial();
    (object.getObjectByProperty('isMesh', true) as Mesh).material = material;
    scene.add(object);
    return material;
  });

  return {
    handOf: (seat: number) => actors[seat].body.arms[1].end.getWorldPosition(new Vector3()),

    /** Everyone turns a little towards `focus`. */
    update(camp: Camp, sight: Sight, focus: Vector3, time: number, elapsed: number) {
      for (const [seat, player] of playersOf(camp).entries()) {
        const actor = actors[seat];
        const { object } = actor;
        const spot = ring.spots[seat];
        const age = sinceBlast(camp, player, time);
        const pose = poseOf(camp, sight, player, time);
        const isSinged = isOut(camp, player) || age < BREAK - LATE_PRESS;
        materials[seat].color.set(isSinged ? ASH : PALETTE.white);
        if (isSinged) actor.loseHat([1.1, 8, -1]);
        else actor.recover();
        actor.setPose(pose, BLEND);
        actor.update(elapsed);

        const across = (sight.hold?.seat === seat ? 0 : focus.x) - spot.x;
        const turn = clamp(across * TURN.perMetre, -TURN.most, TURN.most);
        object.rotation.set(-ring.leanBack, smooth(object.rotation.y, turn, TURN.halfLife, elapsed), 0);
        object.position.copy(spot).setY(BLOWN_UP.height * arch(clamp(age / BLOWN_UP.lasts, 0, 1)));
        // Those on the right are left-handed, so that the stick is held on the side of the fire.
        object.scale.x = spot.x > 0 ? -1 : 1;

        if (age >= BLOWN_UP.lasts && age - elapsed < BLOWN_UP.lasts) effects.thud(spot);
        const seesStars = pose === POSES.dazed || (sight.hold?.seat === seat && sight.hold.isStunned);
        if (seesStars && isOnBeat(STARS_EVERY, time, elapsed)) {
          effects.daze(actor.body.head.bone.getWorldPosition(new Vector3()));
        }
      }
    },
  };
}
