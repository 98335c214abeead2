import type { World } from 'bitecs';
import { check } from '../check.ts';
import { repeatBudget, repeatsDue, reportRepeats, type RepeatBudget } from '../world/repeats.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool } from '../world/tool.ts';
import { EPSILON } from './precision.ts';
import { startTimer, type Timer, type TimerOptions } from './timers.ts';

export interface NamedTimer<Name extends string = string> extends Timer {
  name: Name;
}

export type NamedTimerEvent<Name extends string = string> = RepeatedEvent<'rang'> & { name: Name };

export interface NamedTimers<Name extends string = string> extends Tool<NamedTimerEvent<Name>> {
  /** Each entity's timers, in order of name. */
  readonly NamedTimers: Columns<{ timers: readonly NamedTimer<Name>[] }>;
  /** Puts the component on, with no timers. `start` does that by itself. */
  add(entity: number): void;
  /** Starts the timer of this name, or starts it again. The entity's others run on. */
  start(entity: number, name: Name, options: TimerOptions): void;
  /** Each of these returns false if there is no such timer, as after it has rung. */
  cancel(entity: number, name: Name): boolean;
  pause(entity: number, name: Name): boolean;
  resume(entity: number, name: Name): boolean;
  /** Undefined if there is no such timer. */
  remaining(entity: number, name: Name): number | undefined;
}

/** Any number of timers on one entity. Those that ring at one moment come in order of name. */
export function createNamedTimers<Name extends string = string>(world: World): NamedTimers<Name> {
  const store = createStore<{ timers: readonly NamedTimer<Name>[] }, NamedTimerEvent<Name>>(world, 'NamedTimers', {
    timers: [],
  });
  const { timers } = store.component;

  const find = (entity: number, name: Name) => timers[entity]?.find((timer) => timer.name === name);

  function cancel(entity: number, name: Name) {
    if (!find(entity, name)) return false;
    timers[entity] = timers[entity].filter((timer) => timer.name !== name);
    return true;
  }

  const setPaused = (value: number) => (entity: number, name: Name) => {
    const timer = find(entity, name);
    if (timer) timer.paused = value;
    return Boolean(timer);
  };

  function advanceOne(entity: number, dt: number, budget: RepeatBudget) {
    for (const timer of timers[entity]) {
      if (timer.paused || (timer.remaining -= dt) > EPSILON) continue;
      const { name, duration: interval, remaining, repeat } = timer;
      const count = repeat ? repeatsDue(-remaining, interval) : 1;
      reportRepeats({ type: 'rang' as const, entity, age: -remaining, count, interval, name }, budget, store.emit);
      timer.remaining += count * interval;
      if (!repeat) cancel(entity, name);
    }
  }

  function advance(step = 0) {
    const budget = repeatBudget();
    store.forEach(step, (entity, dt) => advanceOne(entity, dt, budget));
  }

  return {
    NamedTimers: store.component,
    add: (entity) => store.add(entity, {}),
    start(entity, name, options) {
      check(typeof name === 'string', 'name', 'a string', name);
      const timer = { name, ...startTimer(options, store.scaleOf(entity)) };
      if (!store.has(entity)) store.add(entity, {});
      cancel(entity, name);
      timers[entity] = [...timers[entity], timer].sort((first, second) => (first.name < second.name ? -1 : 1));
    },
    cancel,
    pause: setPaused(1),
    resume: setPaused(0),
    remaining: (entity, name) => find(entity, name)?.remaining,
    ...store.tool(advance, advance),
  };
}
