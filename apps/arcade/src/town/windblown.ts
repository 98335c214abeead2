import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Object3D } from 'three';
import { Builder } from '../art/mesh/builder.ts';
import { flipped, mirror, points, times } from '../art/mesh/patterns.ts';
import { ORIGIN, toMatrix } from '../stage/placement.ts';
import { tumbleweed } from '../art/scenery/plants.ts';
import { Rig } from '../art/mesh/rig.ts';
import { WINDMILL_HUB, windmillWheel } from '../art/scenery/towers.ts';
import { WINDMILL } from './street.ts';

const WING = points('0,-0.14 0.45,0.16 1,0.08 0.42,0.36 0,0.08');

/** Radians a second. */
const WINDMILL_SPEED = 0.9;
/** It blows along the street and past the camera. Metres, and seconds. */
const TUMBLEWEED = { radius: 0.5, from: -60, to: 22, speed: 2.6, bounce: 0.45, headStart: 20 };

/** What the wind moves, all in one mesh: the windmill's wheel, a tumbleweed and the birds. */
export function createWindblown(): { object: Object3D; mesh: Object3D; show(seconds: number): void } {
  const builder = new Builder();
  const rig = new Rig(builder);

  const tower = rig.bone(rig.object, ORIGIN, () => {});
  tower.applyMatrix4(toMatrix(WINDMILL.position, WINDMILL));
  const wheel = rig.bone(tower, WINDMILL_HUB, windmillWheel);
  const weed = rig.bone(rig.object, ORIGIN, () => tumbleweed(builder, ORIGIN, TUMBLEWEED.radius));
  const birds = times(5, (index) => {
    const bird = rig.bone(rig.object, ORIGIN, () => {});
    bird.scale.setScalar(0.72 - index * 0.06);
    const wings = mirror((side) =>
      rig.bone(bird, ORIGIN, () => builder.extrude(PALETTE.plum, flipped(WING, side), 0.02, ORIGIN, { glow: 1 })),
    );
    return { bird, wings };
  });

  return {
    object: rig.object,
    mesh: rig.mesh(builder, 100),
    show(seconds) {
      wheel.rotation.z = -seconds * WINDMILL_SPEED;

      const { radius, from, to, speed, bounce, headStart } = TUMBLEWEED;
      const rolled = ((seconds + headStart) * speed) % (to - from);
      const hop = Math.abs(Math.sin(rolled * 1.1)) * bounce * (0.6 + 0.4 * Math.sin(rolled * 0.37));
      weed.position.set(2.4 + 0.3 * Math.sin(rolled * 0.3), radius * 0.9 + hop, from + rolled);
      weed.rotation.set(rolled / radius, 0.3, 0);
      weed.scale.setScalar(Math.min(1, rolled / 6));

      birds.forEach(({ bird, wings }, index) => {
        const round = seconds * 0.16 + index * 0.27 - 1.2;
        bird.position.set(
          -1 + 8 * Math.sin(round),
          12.6 + 0.9 * Math.sin(round * 2 + index * 2.4),
          -44 + 7 * Math.cos(round),
        );
        bird.rotation.z = -0.25 * Math.cos(round);
        // A few beats, then a glide.
        const effort = Math.max(0, Math.sin(seconds * 0.9 + index * 1.7));
        const beat = 0.6 * effort * Math.sin(seconds * 9 + index);
        wings[0].rotation.z = -beat;
        wings[1].rotation.z = beat;
      });
    },
  };
}
