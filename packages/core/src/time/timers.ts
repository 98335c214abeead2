import type { World } from 'bitecs';
import { nonNegative, positive } from '../check.ts';
import { repeatsDue, reportRepeats } from '../world/repeats.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool } from '../world/tool.ts';
import { EPSILON } from './precision.ts';

export interface TimerOptions {
  duration: number;
  /** Whether it starts over each time. If not, it takes its component off when it fires. */
  repeat?: boolean;
  /** How long ago it began, for a timer that counts from an action's `at`. */
  elapsed?: number;
}

interface Timer {
  remaining: number;
  duration: number;
  /** 1 if it repeats. */
  repeat: number;
}

export type TimerEvent = RepeatedEvent<'fired'>;

export interface Timers extends Tool<TimerEvent> {
  readonly Timer: Columns<Timer>;
  /** Starts the entity's timer, or starts it again. */
  add(entity: number, options: TimerOptions): void;
}

/** Lists the timers that run out in `due`, and returns how many. With no call in it, the loop compiles tightly. */
function countDownAll(remaining: number[], entities: readonly number[], dt: number, due: number[]): number {
  const [step, margin, total] = [dt + 0, EPSILON + 0, entities.length];
  let count = 0;
  for (let index = 0; index < total; index++) {
    const entity = entities[index];
    if ((remaining[entity] -= step) <= margin) due[count++] = entity;
  }
  return count;
}

/** One-shot and repeating timers that say when inside the step they fired. */
export function createTimers(world: World): Timers {
  const store = createStore<Timer, TimerEvent>(world, 'Timer', { remaining: 0, duration: 0, repeat: 0 });
  const { component: Timer, entities } = store;
  const due: number[] = [];

  function fire(entity: number) {
    const interval = Timer.duration[entity];
    const overdue = -Timer.remaining[entity];
    const repeats = Timer.repeat[entity] ? repeatsDue(overdue, interval) : 1;
    reportRepeats(overdue, interval, repeats, (age, count) =>
      store.emit({ type: 'fired', entity, age, count, interval }),
    );
    Timer.remaining[entity] += repeats * interval;
    if (!Timer.repeat[entity]) store.end(entity);
  }

  return {
    Timer,
    add(entity, { duration, repeat = false, elapsed = 0 }) {
      const remaining = positive('duration', duration) - nonNegative('elapsed', elapsed);
      store.add(entity, { remaining, duration, repeat: Number(repeat) });
    },
    ...store.tool((dt) => {
      const count = countDownAll(Timer.remaining, entities, dt, due);
      for (let index = 0; index < count; index++) fire(due[index]);
    }),
  };
}
