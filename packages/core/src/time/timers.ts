import type { World } from 'bitecs';
import { check, nonNegative, positive } from '../check.ts';
import { repeatsDue, separatingRepeats } from '../world/repeats.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool } from '../world/tool.ts';
import { EPSILON } from './precision.ts';

export interface TimerOptions {
  /** May be 0 unless it repeats. A timer that is due already fires with the next update, even one of 0. */
  duration: number;
  /** Whether it starts over each time. If not, it takes its component off when it fires. */
  repeat?: boolean;
  /** How long ago it began in world time, for a timer that counts from an action's `at` or from an event's `age`. */
  elapsed?: number;
}

export interface Timer {
  remaining: number;
  duration: number;
  /** 1 if it repeats. */
  repeat: number;
  /** 1 while paused. */
  paused: number;
}

export type TimerEvent = RepeatedEvent<'fired'>;

export interface Timers extends Tool<TimerEvent> {
  readonly Timer: Columns<Timer>;
  /** Starts the entity's timer, or starts it again. */
  add(entity: number, options: TimerOptions): void;
  /** Holds the timer where it is. Returns false if the entity has none, as after it has fired. */
  pause(entity: number): boolean;
  resume(entity: number): boolean;
}

/** `scale` is the entity's time scale. */
export function startTimer({ duration, repeat = false, elapsed = 0 }: TimerOptions, scale: number): Timer {
  check(typeof repeat === 'boolean', 'repeat', 'true or false', repeat);
  const remaining = (repeat ? positive : nonNegative)('duration', duration) - nonNegative('elapsed', elapsed) * scale;
  return { remaining, duration, repeat: Number(repeat), paused: 0 };
}

/**
 * Lists the timers that run out in `due`, and returns how many. V8 checks the arrays anew in each turn of a loop,
 * so a turn takes four timers. Reading their ids before any write measured twice as fast again at 100,000.
 */
function countDownAll(remaining: number[], entities: readonly number[], dt: number, due: Int32Array): number {
  const margin = EPSILON;
  const total = entities.length;
  let count = 0;
  let index = 0;
  for (; index + 3 < total; index += 4) {
    const first = entities[index];
    const second = entities[index + 1];
    const third = entities[index + 2];
    const fourth = entities[index + 3];
    if ((remaining[first] -= dt) <= margin) due[count++] = first;
    if ((remaining[second] -= dt) <= margin) due[count++] = second;
    if ((remaining[third] -= dt) <= margin) due[count++] = third;
    if ((remaining[fourth] -= dt) <= margin) due[count++] = fourth;
  }
  for (; index < total; index++) if ((remaining[entities[index]] -= dt) <= margin) due[count++] = entities[index];
  return count;
}

/** One-shot and repeating timers that say when inside the step they fired. */
export function createTimers(world: World): Timers {
  /** While false, the fast loop need not look. */
  let mayBePaused = false;
  const store = createStore<Timer, TimerEvent>(
    world,
    'Timer',
    { remaining: 0, duration: 0, repeat: 0, paused: 0 },
    { addedLater: ['paused'], onLoad: () => (mayBePaused = true) },
  );
  const { component: Timer, entities } = store;
  let due = new Int32Array(0);

  function fire(entity: number) {
    const interval = Timer.duration[entity];
    const age = -Timer.remaining[entity];
    const count = Timer.repeat[entity] ? repeatsDue(age, interval) : 1;
    store.emit({ type: 'fired', entity, age, count, interval });
    Timer.remaining[entity] += count * interval;
    if (!Timer.repeat[entity]) store.end(entity);
  }

  const isPaused = (entity: number) => Timer.paused[entity] > 0;

  function advanceOne(entity: number, dt: number) {
    if (!isPaused(entity) && (Timer.remaining[entity] -= dt) <= EPSILON) fire(entity);
  }

  const setPaused = (value: number) => (entity: number) => {
    if (!store.has(entity)) return false;
    Timer.paused[entity] = value;
    return (mayBePaused = true);
  };

  function advance(dt: number) {
    if (entities.length === 0) return;
    mayBePaused &&= entities.some(isPaused);
    if (mayBePaused || store.isScaled()) store.forEach(dt, advanceOne);
    else advanceAll(dt);
  }

  function advanceAll(dt: number) {
    if (due.length < entities.length) due = new Int32Array(2 * entities.length);
    const count = countDownAll(Timer.remaining, entities, dt, due);
    for (let index = 0; index < count; index++) fire(due[index]);
  }

  return {
    Timer,
    add: (entity, options) => store.add(entity, startTimer(options, store.scaleOf(entity))),
    pause: setPaused(1),
    resume: setPaused(0),
    ...separatingRepeats(store.tool(advance, () => advance(0))),
  };
}
