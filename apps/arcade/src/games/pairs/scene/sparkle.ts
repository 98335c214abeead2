import { createEmitters } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { Group } from 'three';
import { times } from '../../../art/mesh/patterns.ts';
import { jitter } from '../../../art/mesh/random.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { createParticles } from '../../../art/effects/particles.ts';
import { homeOf, type Grid } from '../layout/grid.ts';

/** Sparkles a second for each point won. Past the emitter's cap they grow larger instead of more. */
const SPARKLES_A_POINT = 0.35;
const CAP = 45;

export type Sparkle = ReturnType<typeof createSparkle>;

/** The glitter over a match, and the confetti at the end. */
export function createSparkle(cards: number) {
  const world = createWorld();
  const emitters = createEmitters(world);
  const fountains = times(cards, () => addEntity(world));
  const pools = {
    sparkles: createParticles('sparkles', 160),
    stars: createParticles('stars', 64),
    confetti: createParticles('confetti', 260),
  };

  const above = (grid: Grid, place: number) => {
    const { x, z } = homeOf(grid, place);
    return [x, 1, z] as const;
  };

  return {
    group: new Group().add(...Object.values(pools).map(({ mesh }) => mesh)),

    start(place: number, points: number) {
      if (!prefersReducedMotion()) emitters.add(fountains[place], { rate: points * SPARKLES_A_POINT, cap: CAP });
    },
    stop: (place: number) => emitters.remove(fountains[place]),

    stars(grid: Grid, place: number, count: number) {
      if (!prefersReducedMotion())
        pools.stars.emit({ position: above(grid, place), count, velocity: [0, 4, 0], spread: 4.5 });
    },

    confetti({ reach, scale }: Grid) {
      if (prefersReducedMotion()) return;
      const position = [jitter(reach.x / scale), 1, jitter(reach.z / scale)] as const;
      pools.confetti.emit({ position, count: 40, velocity: [0, 8, 0], spread: 5, size: 0.12 / scale, life: 2600 });
    },

    update(grid: Grid, elapsed: number) {
      for (const { entity, age, weight } of emitters.update(elapsed)) {
        const position = above(grid, fountains.indexOf(entity));
        pools.sparkles.emit({
          position,
          scatter: 0.7,
          velocity: [0, 1.5, 0],
          spread: 2.4,
          size: 0.16 * Math.sqrt(weight),
          age,
        });
      }
      for (const pool of Object.values(pools)) pool.update(elapsed);
    },

    clear() {
      for (const fountain of fountains) emitters.remove(fountain);
      for (const pool of Object.values(pools)) pool.clear();
    },
  };
}
