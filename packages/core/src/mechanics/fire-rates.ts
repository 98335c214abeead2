import type { World } from 'bitecs';
import { positive } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { repeatsDue, separatingRepeats } from '../world/repeats.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool } from '../world/tool.ts';

export interface FireRateOptions {
  /** The least time from one shot to the next. */
  interval: number;
}

export interface FireRate extends FireRateOptions {
  /** The time until another shot is allowed. */
  remaining: number;
  /** 1 while the trigger is down. */
  held: number;
}

export type FireRateEvent = RepeatedEvent<'shot'>;

export interface FireRates extends Tool<FireRateEvent> {
  readonly FireRate: Columns<FireRate>;
  add(entity: number, options: FireRateOptions): void;
  /** Fires at once if the last shot is an interval ago, and then at the rate until released. */
  press(entity: number): void;
  release(entity: number): void;
  /** Changes the rate, also in mid-burst. The share of the wait that is left stays the same. */
  setInterval(entity: number, interval: number): void;
}

/** Automatic fire. Tapping never beats the rate, and idle time is not banked. */
export function createFireRates(world: World): FireRates {
  const store = createStore<FireRate, FireRateEvent>(world, 'FireRate', { interval: 0, remaining: 0, held: 0 });
  const { interval: intervals, remaining, held } = store.component;

  function fire(entity: number, report: (event: FireRateEvent) => void) {
    const interval = intervals[entity];
    const age = 0 - remaining[entity];
    const count = repeatsDue(age, interval);
    report({ type: 'shot', entity, age, count, interval });
    remaining[entity] += count * interval;
  }

  return {
    FireRate: store.component,
    add: (entity, { interval }) => store.add(entity, { interval: positive('interval', interval) }),
    press(entity) {
      store.expect(entity);
      held[entity] = 1;
      if (remaining[entity] === 0) fire(entity, store.queue);
    },
    release(entity) {
      store.expect(entity);
      held[entity] = 0;
    },
    setInterval(entity, interval) {
      store.expect(entity);
      remaining[entity] *= positive('interval', interval) / intervals[entity];
      intervals[entity] = interval;
    },
    ...separatingRepeats(
      store.toolForEach((entity, dt) => {
        if ((remaining[entity] -= dt) > EPSILON) return;
        if (held[entity]) fire(entity, store.emit);
        else remaining[entity] = 0;
      }),
    ),
  };
}
