import { createStuns } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const stuns = createStuns(world);
  const bandit = addEntity(world);
  stuns.add(bandit, { duration: 1000 });
  const { remaining, immune } = stuns.Stun;

  return {
    hit: () => stuns.hit(bandit),
    update(dt: number) {
      // 'stunned', 'recovered', 'freed' or 'vulnerable'
      for (const { type, age } of stuns.update(dt)) report(type, age);
    },
    read: () => ({
      stunned: remaining[bandit],
      immune: immune[bandit] > 0,
    }),
  };
}
