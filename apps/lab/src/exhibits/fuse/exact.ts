import { createFuses } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const fuses = createFuses(world);
  const stick = addEntity(world);

  return {
    light: () => fuses.add(stick, { duration: 3000, grace: 1000 }),
    throw: () => fuses.throw(stick) && report('thrown'),
    catch: () => fuses.catch(stick) && report('caught'),
    update(dt: number) {
      // The blast goes where the stick was `age` ago.
      for (const blast of fuses.update(dt)) report('blast', blast.age);
    },
    read: () => ({
      left: fuses.has(stick) ? fuses.Fuse.remaining[stick] : 0,
    }),
  };
}
