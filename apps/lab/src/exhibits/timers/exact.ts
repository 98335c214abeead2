import { createNamedTimers } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const timers = createNamedTimers<'chili' | 'strum'>(world);
  const cook = addEntity(world);
  timers.start(cook, 'strum', { duration: 610, repeat: true });

  return {
    cook: () => timers.start(cook, 'chili', { duration: 2010 }),
    lift: () => timers.pause(cook, 'chili'),
    lower: () => timers.resume(cook, 'chili'),
    update(dt: number) {
      for (const { name, age } of timers.update(dt)) report(name, age);
    },
    read: () => ({
      chili: timers.remaining(cook, 'chili') ?? 0,
      strum: timers.remaining(cook, 'strum')!,
    }),
  };
}
