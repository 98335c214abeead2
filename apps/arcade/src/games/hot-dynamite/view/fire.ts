import { PALETTE } from '@sundown/assets/look/palette.ts';
import { smooth } from '@sundown/core';
import { PointLight, Vector3, type Scene } from 'three';
import { createParticles } from '../../../art/effects/particles.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { points, times } from '../../../art/mesh/patterns.ts';
import { Rig } from '../../../art/mesh/rig.ts';
import { campfire } from '../../../art/scenery/campfire.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { ORIGIN } from '../../../stage/placement.ts';

const TONGUE = points('0,0 0.24,0.1 0.31,0.3 0.18,0.62 0,1.05');
const TONGUES = [
  { colour: '#f0502c', position: [-0.36, 0.2, 0.1], size: 0.95 },
  { colour: '#f0502c', position: [0.38, 0.2, 0.1], size: 0.85 },
  { colour: PALETTE.orange, position: [0, 0.2, 0.2], size: 1.25 },
  { colour: PALETTE.gold, position: [-0.05, 0.2, 0.5], size: 0.85 },
  { colour: PALETTE.flash, position: [0.03, 0.2, 0.75], size: 0.48 },
] as const;
const GLOW = { colour: '#ffa02c', intensity: 38, reach: 19, decay: 1.25 };
/** Milliseconds. */
const FLARE_HALF_LIFE = 130;
const EMBER_EVERY = 110;

/** The campfire at the origin, which lights the ring. */
export function addFire(scene: Scene) {
  const builder = new Builder();
  const rig = new Rig(builder);
  rig.bone(rig.object, ORIGIN, () => campfire(builder, ORIGIN, 1));
  const tongues = TONGUES.map(({ colour, position }) =>
    rig.bone(rig.object, position, () => builder.lathe(colour, TONGUE, ORIGIN, { glow: 1, shade: 0, sides: 6 })),
  );
  rig.mesh(builder, 6);
  const light = new PointLight(GLOW.colour, GLOW.intensity, GLOW.reach, GLOW.decay);
  light.position.set(0, 2, 1.4);
  const embers = createParticles('sparkles', 64);
  scene.add(rig.object, light, createHalos(builder.halos).mesh, embers.mesh);
  let [time, flare] = [0, 0];

  return {
    /** `strength` is from 0 to 1. The sparks have the colour of whoever stoked it. */
    flare(strength: number, colour: string) {
      flare = Math.max(flare, strength);
      times(Math.round(12 * strength), (_, along) => {
        const velocity = new Vector3(0, 3 + 8 * along * strength, 0);
        embers.emit({ position: [0, 1.2, 0.5], velocity, spread: 1.6, size: 0.26, colour });
      });
    },
    update(elapsed: number) {
      const moved = prefersReducedMotion() ? 0 : elapsed;
      time += moved;
      flare = smooth(flare, 0, FLARE_HALF_LIFE, elapsed);
      tongues.forEach((tongue, index) => {
        const flicker = Math.sin(time / (70 + 17 * index) + 2 * index);
        const size = TONGUES[index].size * (1 + 0.35 * flare);
        tongue.scale.set(size * (1 - 0.08 * flicker), size * (1 + 0.16 * flicker + flare), size);
        tongue.rotation.z = 0.12 * Math.sin(time / 150 + 3 * index) - 0.6 * tongue.position.x;
      });
      light.intensity = GLOW.intensity * (1 + 0.04 * Math.sin(time / 170) + 0.03 * Math.sin(time / 97));
      if (isOnBeat(EMBER_EVERY, time, moved)) {
        embers.emit({
          position: [0, 1.3, 0],
          velocity: [0, 4.5, 0],
          spread: 1.5,
          size: 0.08,
          life: 1100,
          colour: PALETTE.gold,
        });
      }
      embers.update(elapsed);
    },
  };
}
