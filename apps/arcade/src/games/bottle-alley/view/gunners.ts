import { PALETTE } from '@sundown/assets/look/palette.ts';
import { smooth } from '@sundown/core';
import { Vector3, type Scene } from 'three';
import { createActor } from '../../../art/cast/actor.ts';
import { castOf } from '../../../art/cast/cast.ts';
import { POSES, type Pose } from '../../../art/cast/poses.ts';
import type { Effects } from '../../../art/effects/effects.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { Rig } from '../../../art/mesh/rig.ts';
import { GATLING_MUZZLE, gatlingBarrels, gatlingBody } from '../../../art/scenery/gatling.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import { ORIGIN } from '../../../stage/placement.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import type { ViewSetup } from '../../presentation.ts';
import { heatOf, jamOf, type Gallery } from '../rules/gallery.ts';
import { sightOf } from '../rules/rail.ts';
import { inWorld, type Framing } from './framing.ts';

/** Metres from a gunner's spot, before the gunner is scaled. */
const GUN_AT = new Vector3(0.75, 1.6, -0.3);
const FEET_AT = new Vector3(-0.6, 0, 0.3);
/** Radians from facing the camera: side-on to the gun, so that the face still shows. */
const AT_THE_GUN = 1.85;
/** Half lives in milliseconds. */
const EASE = { turn: 55, spin: 110 };
const STEAM_EVERY = 140;
/** More gunners than this fit the lowest quality's budget only without their outlines. */
const MOST_OUTLINED = 4;

// oxfmt-ignore
const gripping = (reach: number): Pose['arms'] => [
  [[0.3, -0.3, 1], [-0.3, 0.3, 1]],
  [[0.5, -0.5, 0.8], [-0.2, reach, 1]],
];
const aiming: Pose = { ...POSES.hover, arms: gripping(0.2), look: [-0.2, 0.25, 0], sway: undefined };
export const firing: Pose = {
  ...aiming,
  mood: 'angry',
  lean: [-0.1, 0, 0],
  sway: { period: 140, arms: gripping(0.9), lean: [-0.17, 0, 0.03] },
};
const BY_JAM = { heat: POSES.handsUp, keg: POSES.dazed, early: POSES.sulk };

function poseOf(gallery: Gallery, seat: number, time: number): Pose {
  const { tallies, isOver, jugTakers } = gallery.state;
  if (time === 0) return POSES.wave;
  if (isOver) return tallies.some(({ score }) => score > tallies[seat].score) ? POSES.sulk : POSES.cheer;
  if (jugTakers.some((taker) => taker.seat === seat)) return POSES.cheer;
  const jam = jamOf(gallery, seat, time);
  if (jam) return BY_JAM[jam];
  return gallery.Trigger.isDown[gallery.guns[seat]] ? firing : aiming;
}

function tripod(builder: Builder, colour: string) {
  times(3, (leg) => {
    const angle = (2 * Math.PI * leg) / 3;
    builder.rod(PALETTE.woodDark, [0, -0.2, 0], [0.6 * Math.sin(angle), -GUN_AT.y, 0.6 * Math.cos(angle)], 0.08);
  });
  builder.cylinder(colour, [0.26, 0.4, 0.5], [0, -0.55, 0], { glow: 0.5 });
}

/** Each seat's character at a Gatling that follows its sight. */
export function createGunners(scene: Scene, setup: ViewSetup, framing: Framing, effects: Effects) {
  const cast = castOf(setup);
  const builder = new Builder({ outline: 0.03, coarse: true });
  const rig = new Rig(builder);
  const gunners = cast.map((member, seat) => {
    const actor = createActor(member, 'wave', { keepsOutline: cast.length <= MOST_OUTLINED });
    const stand = rig.bone(rig.object, ORIGIN, () => tripod(builder, SEAT_COLOURS[seat]));
    const gun = rig.bone(stand, ORIGIN, gatlingBody);
    gun.scale.setScalar(1.25);
    return { actor, stand, gun, barrels: rig.bone(gun, ORIGIN, gatlingBarrels), spin: 0 };
  });
  rig.mesh(builder, 20);
  const glows = createHalos(cast.map(() => ({ position: ORIGIN, size: 0 })));
  scene.add(rig.object, glows.mesh, ...gunners.map(({ actor }) => actor.object));
  const muzzles = cast.map(() => new Vector3());

  return {
    muzzles,
    /** Level with a seat's hat. Any higher, and words would hide the lowest bottles. */
    topOf: (seat: number) => framing.spots[seat].clone().setY(2.7 * framing.gunnerScale),
    update(gallery: Gallery, time: number, elapsed: number) {
      const scale = framing.gunnerScale;
      gunners.forEach((gunner, seat) => {
        const { actor, stand, gun, barrels } = gunner;
        const { object } = actor;
        const pose = poseOf(gallery, seat, time);
        const isAtGun = pose === aiming || pose === firing;
        actor.setPose(pose, isAtGun ? 70 : 160);
        actor.update(elapsed);
        object.position.copy(framing.spots[seat]).addScaledVector(FEET_AT, scale);
        object.scale.setScalar(scale);
        object.rotation.y = smooth(object.rotation.y, isAtGun ? AT_THE_GUN : 0, EASE.turn, elapsed);

        stand.position.copy(framing.spots[seat]).addScaledVector(GUN_AT, scale);
        stand.scale.setScalar(scale);
        gun.lookAt(inWorld(framing.shape, sightOf(gallery.state.round, seat, time)));
        gunner.spin = smooth(gunner.spin, Number(pose === firing), EASE.spin, elapsed);
        barrels.rotation.z += gunner.spin * elapsed * 0.02;
        gun.localToWorld(muzzles[seat].set(...GATLING_MUZZLE));

        // A steady glow, because fourteen flashes a second could cause a seizure.
        const heat = gallery.state.isOver ? 0 : heatOf(gallery, seat, time);
        const colour = pose === firing ? PALETTE.gold : PALETTE.red;
        glows.set(seat, { position: muzzles[seat], size: 3 * scale * Math.max(gunner.spin, heat), colour });
        if (!isOnBeat(STEAM_EVERY, time, elapsed) || elapsed === 0) return;
        if (pose === BY_JAM.heat) effects.steam(muzzles[seat]);
        if (pose === BY_JAM.keg) effects.daze(object.position.clone().setY(1.6 * scale));
      });
    },
  };
}

export type Gunners = ReturnType<typeof createGunners>;
