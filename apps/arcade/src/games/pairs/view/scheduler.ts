import { createTimers } from '@sundown/core';
import { addEntity, createWorld, removeEntity } from 'bitecs';

/** Things to do in a moment, on the view's own time: a pause holds them, and they go with the play that made them. */
export function createScheduler() {
  const world = createWorld();
  const timers = createTimers(world);
  const tasks = new Map<number, () => void>();

  return {
    after(this: void, delay: number, task: () => void) {
      const entity = addEntity(world);
      timers.add(entity, { duration: delay });
      tasks.set(entity, task);
    },
    update(this: void, elapsed: number) {
      for (const { entity } of timers.update(elapsed)) {
        tasks.get(entity)!();
        tasks.delete(entity);
        removeEntity(world, entity);
      }
    },
  };
}
