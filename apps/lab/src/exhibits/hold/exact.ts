import { createHolds } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const holds = createHolds(world);
  const safe = addEntity(world);
  holds.add(safe, { duration: 1000, drain: 2000 });

  return {
    press: () => holds.press(safe),
    release: () => holds.release(safe),
    update(dt: number) {
      for (const { age } of holds.update(dt)) report('opened', age);
    },
    read: () => ({ fill: holds.Hold.fill[safe] }),
  };
}
