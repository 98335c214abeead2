import type { World } from 'bitecs';
import { check, finite, nonNegative, positive } from '../check.ts';
import { clamp } from '../math/scalar.ts';
import { EPSILON } from '../time/precision.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool } from '../world/tool.ts';
import { blend, TICKS_PER_MILLISECOND, type Ghost, type GhostChannel } from './ghost.ts';

export interface GhostOptions<Name extends string> {
  /** What makes a pose. Each `source` is a field of one of your components, such as `Position.x`. */
  channels: Record<Name, GhostChannel & { source: Record<number, number> }>;
  /** The time between samples: 100 by default. */
  interval?: number;
}

export interface Recording {
  elapsed: number;
  /** How many of the regular samples have been taken. */
  taken: number;
  /** Each is its time, then its channels. */
  samples: readonly number[][];
  /** The last step: its length, and the poses at its two ends. */
  step: number;
  from: readonly number[];
  to: readonly number[];
  /** Where the next step starts: `to`, unless there was a teleport. */
  pose: readonly number[];
}

/** Move your entities, then call `update`. It has no events. */
export interface GhostRecorders<Name extends string = string> extends Tool<never> {
  readonly Recording: Columns<Recording>;
  /** Starts recording, from the entity's present pose. */
  add(entity: number): void;
  /** Call after putting the entity somewhere else, so that the ghost cuts there and does not glide. */
  teleport(entity: number): void;
  /** Ends the recording now, or at a `time` inside the last step, such as that of a race's `finish` event. */
  finish(entity: number, time?: number): Ghost<Name>;
}

/** The nudge makes a value that lies on a half round the same way however time was cut. */
const round = (value: number) => Math.round(value + 1e-4) + 0;
const roundTime = (time: number) => round(time * TICKS_PER_MILLISECOND) / TICKS_PER_MILLISECOND;

export function createGhostRecorders<Name extends string>(
  world: World,
  { channels, interval = 100 }: GhostOptions<Name>,
): GhostRecorders<Name> {
  positive('interval', interval);
  const named = Object.entries<GhostOptions<Name>['channels'][Name]>(channels);
  for (const [name, { precision }] of named) positive(`${name}.precision`, precision);
  const blank = { elapsed: 0, taken: 0, samples: [], step: 0, from: [], to: [], pose: [] };
  const store = createStore<Recording, never>(world, 'Recording', blank, { appendOnly: 'samples' });
  const { elapsed, taken, samples, step, from, to, pose } = store.component;

  const read = (entity: number) => named.map(([name, { source }]) => finite(name, source[entity]));

  /** Adds a sample, unless the last one is the same. Without a pose it takes the one at that time in the last step. */
  function sample(entity: number, time: number, still?: readonly number[]) {
    const fraction = clamp(1 - (elapsed[entity] - time) / (step[entity] || 1), 0, 1);
    const values = named.map(([, channel], index) => {
      const value = blend(channel, (still ?? from[entity])[index], (still ?? to[entity])[index], fraction);
      return round(value / channel.precision) * channel.precision;
    });
    const next = [roundTime(time), ...values];
    const last = samples[entity].at(-1);
    if (next.some((value, index) => value !== last?.[index])) (samples[entity] as number[][]).push(next);
  }

  return {
    Recording: store.component,
    add(entity) {
      const start = read(entity);
      store.add(entity, { taken: 1, samples: [], from: start, to: start, pose: start });
      sample(entity, 0);
    },
    teleport(entity) {
      store.expect(entity);
      sample(entity, elapsed[entity], pose[entity]);
      sample(entity, elapsed[entity], (pose[entity] = read(entity)));
    },
    finish(entity, time = elapsed[entity]) {
      store.expect(entity);
      // A race rounds its times, which may put one just outside the step.
      const age = elapsed[entity] - nonNegative('time', time);
      check(age >= -1 && age <= step[entity] + 1, 'time', `inside the step that ended at ${elapsed[entity]}`, time);
      const duration = roundTime(time);
      const kept = (samples[entity] = samples[entity].filter(([sampled]) => sampled <= duration));
      if (kept.at(-1)![0] < duration) sample(entity, time, age > 0 ? undefined : pose[entity]);
      store.remove(entity);
      const column = (index: number) => kept.map((values) => values[index]);
      const recorded = named.map(([name, { precision, angle = false }], index) => [
        name,
        { precision, angle, samples: column(index + 1) },
      ]);
      return { duration, times: column(0), channels: Object.fromEntries(recorded) };
    },
    // In world time, whatever the entity's time scale: a ghost shows what was seen.
    ...store.tool((dt) => {
      for (const entity of store.entities) {
        from[entity] = pose[entity];
        to[entity] = pose[entity] = read(entity);
        elapsed[entity] += step[entity] = dt;
        while (taken[entity] * interval <= elapsed[entity] + EPSILON) sample(entity, taken[entity]++ * interval);
      }
    }),
  };
}
