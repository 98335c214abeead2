import {
  createEffects,
  createTimers,
  createTimeScales,
  createToolSet,
} from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const scales = createTimeScales(world);
  const guns = createTimers(world);
  const speed = (strength: number) => 1 - strength / 4;
  const effects = createEffects(world, {
    kinds: {
      venom: { duration: 1520, stacking: 'stack', cap: 3, speed },
    },
  });
  const tools = createToolSet({ guns, effects });
  const bandit = addEntity(world);
  guns.add(bandit, { duration: 430, repeat: true });
  effects.add(bandit);
  let walked = 0;

  return {
    bite: () => effects.apply(bandit, 'venom'),
    update(dt: number) {
      // Right even if a stack ends inside this frame.
      walked += scales.deltaOf(bandit, dt);
      for (const { type, age } of tools.update(dt)) report(type, age);
    },
    read: () => ({ walked, stacks: effects.stacks(bandit, 'venom') }),
  };
}
