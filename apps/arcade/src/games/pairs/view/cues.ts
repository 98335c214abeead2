import { createTimers } from '@sundown/core';
import { addEntity, createWorld, removeEntity } from 'bitecs';

/** Things to do in a moment, on the view's own time: a pause holds them, and they go with the play that made them. */
export function createCues() {
  const world = createWorld();
  const timers = createTimers(world);
  const deeds = new Map<number, () => void>();

  return {
    after(this: void, delay: number, deed: () => void) {
      const cue = addEntity(world);
      timers.add(cue, { duration: delay });
      deeds.set(cue, deed);
    },
    update(this: void, elapsed: number) {
      for (const { entity } of timers.update(elapsed)) {
        deeds.get(entity)!();
        deeds.delete(entity);
        removeEntity(world, entity);
      }
    },
  };
}
