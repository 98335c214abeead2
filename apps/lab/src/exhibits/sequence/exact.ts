import { createSequences } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

const showdown = [
  [{ do: 'enter' }, { wait: 710 }, { do: 'taunt' }, { wait: 910 }],
  { loop: [{ do: 'count' }, { wait: 410 }], times: 3 },
  [{ do: 'shoot' }, { wait: 610 }, { do: 'reward' }],
];

export function exact(report: Report) {
  const world = createWorld();
  const scenes = createSequences(world, { scripts: { showdown } });
  const director = addEntity(world);

  return {
    play: () => scenes.add(director, { script: 'showdown' }),
    // Every cue that is left comes at once, in order.
    skip: () => scenes.has(director) && scenes.skip(director),
    update(dt: number) {
      for (const event of scenes.update(dt)) {
        report(event.type === 'cue' ? event.name : 'ended', event.age);
      }
    },
    read: () => ({ isPlaying: scenes.has(director) }),
  };
}
