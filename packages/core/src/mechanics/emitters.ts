import type { World } from 'bitecs';
import { nonNegative, positive } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { repeatsDue, separatingRepeats } from '../world/repeats.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool } from '../world/tool.ts';

export interface EmitterOptions {
  /** The true amount a second. 0 is off. */
  rate: number;
  /** The most particles a second: 60 by default. */
  cap?: number;
}

export interface Emitter extends Required<EmitterOptions> {
  /** The time between particles, and their weight, at the last rate above 0. */
  interval: number;
  weight: number;
  /** The time to the next particle. */
  remaining: number;
  /** What earlier rates add to the next particle's weight. */
  surplus: number;
}

/** `weight` is the amount that each particle stands for: 1, unless the rate is above the cap. */
export type EmitterEvent = RepeatedEvent<'particle'> & { weight: number };

export interface Emitters extends Tool<EmitterEvent> {
  readonly Emitter: Columns<Emitter>;
  add(entity: number, options: EmitterOptions): void;
  /** Changes the rate. What has gathered toward the next particle is kept. */
  setRate(entity: number, rate: number): void;
}

/** Less counts as off. A rate that is smoothed toward 0 never gets there, and its interval would overflow. */
const LEAST_RATE = 1e-12;

export function createEmitters(world: World): Emitters {
  const blank = { rate: 0, cap: 0, interval: 0, weight: 0, remaining: 0, surplus: 0 };
  const store = createStore<Emitter, EmitterEvent>(world, 'Emitter', blank);
  const Emitter = store.component;

  function setRate(entity: number, rate: number) {
    store.expect(entity);
    Emitter.rate[entity] = nonNegative('rate', rate) < LEAST_RATE ? 0 : rate;
    if (Emitter.rate[entity] === 0) return;
    const particles = Math.min(rate, Emitter.cap[entity]);
    const left = Emitter.remaining[entity] / Emitter.interval[entity];
    Emitter.surplus[entity] += (1 - left) * (Emitter.weight[entity] - rate / particles);
    Emitter.weight[entity] = rate / particles;
    Emitter.interval[entity] = 1000 / particles;
    Emitter.remaining[entity] = left * Emitter.interval[entity];
  }

  function emit(entity: number) {
    const interval = Emitter.interval[entity];
    const weight = Emitter.weight[entity];
    const overdue = -Emitter.remaining[entity];
    const due = repeatsDue(overdue, interval);
    const first: EmitterEvent = { type: 'particle', entity, age: overdue, count: 1, interval, weight };
    store.emit({ ...first, weight: weight + Emitter.surplus[entity] });
    if (due > 1) store.emit({ ...first, age: overdue - interval, count: due - 1 });
    Emitter.surplus[entity] = 0;
    Emitter.remaining[entity] += due * interval;
  }

  return {
    Emitter,
    add(entity, { rate, cap = 60 }) {
      nonNegative('rate', rate);
      store.add(entity, { cap: positive('cap', cap), interval: 1, remaining: 1, weight: 1 });
      setRate(entity, rate);
    },
    setRate,
    ...separatingRepeats(
      store.toolForEach((entity, dt) => {
        if (Emitter.rate[entity] > 0 && (Emitter.remaining[entity] -= dt) <= EPSILON) emit(entity);
      }),
    ),
  };
}
