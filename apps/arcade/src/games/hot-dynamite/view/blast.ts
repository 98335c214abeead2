import { PALETTE } from '@sundown/assets/look/palette.ts';
import { tween } from '@sundown/core';
import { Vector3, type Scene } from 'three';
import { createParticles } from '../../../art/effects/particles.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';

/** Metres across, and milliseconds. */
const GLARE = { size: 15, duration: 520, colour: '#ff9a2c' };

/** A stick going off: a glare and a star of fire that are soon gone, so that the victim is seen, then smoke. */
export function addBlast(scene: Scene) {
  const fire = createParticles('sparkles', 8);
  const puffs = createParticles('dust', 40);
  const centre = new Vector3();
  const glare = createHalos([{ position: centre, size: 0 }], { depthTest: false });
  scene.add(fire.mesh, puffs.mesh, glare.mesh);
  let age = Infinity;

  return {
    setOff(position: Vector3) {
      centre.copy(position);
      age = 0;
      [PALETTE.red, PALETTE.orange, PALETTE.gold, PALETTE.flash].forEach((colour, layer) => {
        const before = position.clone().setZ(position.z + 0.6 + 0.1 * layer);
        fire.emit({ position: before, count: 2, size: 3.6 - 0.7 * layer, life: 460, age: 50, colour });
      });
      puffs.emit({
        position,
        count: 12,
        scatter: 0.5,
        spread: 5,
        size: 0.55,
        life: 520,
        age: 60,
        colour: PALETTE.orange,
      });
      puffs.emit({
        position,
        count: 10,
        scatter: 0.6,
        spread: 2,
        velocity: [0, 6, -2],
        size: 0.6,
        life: 1100,
        colour: '#5c4a66',
      });
      const ground = position.clone().setY(0.2);
      times(14, (puff) => {
        const angle = (2 * Math.PI * puff) / 14;
        puffs.emit({
          position: ground,
          velocity: [9 * Math.sin(angle), 0, 7 * Math.cos(angle)],
          size: 0.32,
          colour: PALETTE.dirt,
        });
      });
    },
    update(elapsed: number) {
      age += elapsed;
      const size = prefersReducedMotion() ? 0 : GLARE.size * (1 - tween(age, { duration: GLARE.duration }));
      glare.mesh.visible = size > 0;
      glare.set(0, { position: centre, size, colour: GLARE.colour });
      for (const pool of [fire, puffs]) pool.update(elapsed);
    },
    clear() {
      age = Infinity;
      for (const pool of [fire, puffs]) pool.clear();
    },
  };
}
