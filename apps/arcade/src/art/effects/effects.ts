import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Scene, Vector3 } from 'three';
import { createParticles } from './particles.ts';
import { times } from '../mesh/patterns.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';

/** Milliseconds between two muzzle flashes, which keeps them to three a second however fast the shots come. */
const FLASH_GAP = 340;

export type Effects = ReturnType<typeof createEffects>;

const above = (point: Vector3, height: number) => point.clone().setY(point.y + height);

/** Everything that flies through the air for a moment, by what it means. */
export function createEffects(scene: Scene) {
  const pools = [
    createParticles('dust', 160),
    createParticles('sparks', 128),
    createParticles('stars', 48),
    createParticles('sparkles', 48),
    createParticles('confetti', 160),
  ];
  const [dust, sparks, stars, sparkles, confetti] = pools;
  scene.add(...pools.map(({ mesh }) => mesh));
  let [time, lastFlash] = [0, -Infinity];

  return {
    /** `size` is in metres. Flashes in one frame count as one. */
    muzzleFlash(position: Vector3, size: number) {
      dust.emit({ position, count: 4, size: size * 0.2, spread: size, velocity: [0, size, 0], colour: PALETTE.cream });
      if (time > lastFlash && time - lastFlash < FLASH_GAP) return;
      lastFlash = time;
      sparkles.emit({ position, count: 2, size, life: 150, age: 35, colour: PALETTE.gold });
      sparkles.emit({ position: position.clone().setZ(position.z + 0.05), size: size * 0.6, life: 150, age: 35 });
      sparks.emit({ position, count: 8, size: size * 0.3, spread: size * 7, life: 200, age: 20 });
    },
    tracer(from: Vector3, to: Vector3) {
      const velocity = to.clone().sub(from).multiplyScalar(2.5);
      for (const along of [0.25, 0.45, 0.65]) {
        sparks.emit({ position: from.clone().lerp(to, along), velocity, size: along * 0.9, life: 110, age: 8 });
      }
    },
    impact(position: Vector3) {
      sparkles.emit({ position, size: 0.85, life: 170, age: 40 });
      stars.emit({ position, count: 6, spread: 6, velocity: [0, 2, 1], age: 70 });
      sparks.emit({ position, count: 12, spread: 9, size: 0.3, age: 30 });
    },
    daze: (head: Vector3) =>
      stars.emit({ position: above(head, 0.6), scatter: 0.35, spread: 1, velocity: [0, 1.4, 1] }),
    thud(feet: Vector3) {
      times(9, (_, along) => {
        const outward = (along - 0.5) * 7;
        dust.emit({ position: above(feet, 0.1), scatter: 0.2, size: 0.24, velocity: [outward, 0.3, 1.5] });
      });
    },
    poof: (feet: Vector3) =>
      dust.emit({ position: above(feet, 0.9), count: 14, scatter: 0.75, spread: 1.6, size: 0.55, life: 480, age: 80 }),
    fizz: (position: Vector3) => sparks.emit({ position, spread: 3, size: 0.16, velocity: [0, 2, 0] }),
    steam: (position: Vector3) =>
      dust.emit({ position, count: 2, size: 0.24, spread: 0.5, velocity: [0, 2.2, 0], colour: PALETTE.white }),
    explosion(position: Vector3) {
      for (const colour of [PALETTE.gold, PALETTE.orange, PALETTE.red, '#8a6a90']) {
        dust.emit({ position, count: 7, scatter: 0.4, spread: 4.5, velocity: [0, 2, 0], size: 0.55, colour, age: 60 });
      }
      sparks.emit({ position, count: 24, spread: 14, size: 0.4, life: 500, age: 30 });
    },
    shatter(position: Vector3, colour: string) {
      confetti.emit({ position, count: 12, spread: 5, size: 0.09, life: 650, colour, age: 20 });
      sparkles.emit({ position, count: 2, spread: 2, size: 0.25, age: 100 });
    },
    glitter: (position: Vector3) => sparkles.emit({ position, count: 12, scatter: 0.5, spread: 4, size: 0.3 }),
    /** A fountain of gold and banknotes. */
    jackpot(position: Vector3) {
      sparkles.emit({ position, count: 20, scatter: 0.5, spread: 5, velocity: [0, 3, 2], size: 0.35, life: 1400 });
      if (prefersReducedMotion()) return;
      for (const colour of [PALETTE.gold, '#7ad89a']) {
        confetti.emit({ position, count: 80, spread: 7, velocity: [0, 11, 2], size: 0.17, colour });
      }
    },
    celebrate() {
      if (!prefersReducedMotion()) confetti.emit({ position: [0, 7, 1], count: 140, scatter: 2, spread: 8 });
    },

    update(elapsed: number) {
      time += elapsed;
      for (const pool of pools) pool.update(elapsed);
    },
    clear() {
      for (const pool of pools) pool.clear();
    },
  };
}
