import { createEmitters } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const emitters = createEmitters(world);
  const mine = addEntity(world);
  emitters.add(mine, { rate: 0, cap: 60 });

  return {
    dig: ({ value }: Input) => emitters.setRate(mine, value),
    update(dt: number) {
      // Above the cap, a particle's weight is how much it stands for.
      for (const { age, weight } of emitters.update(dt)) {
        report('nugget', age, weight);
      }
    },
    read: () => ({ rate: emitters.Emitter.rate[mine] }),
  };
}
