import type { World } from 'bitecs';
import { check, nonNegative, positive } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';

export interface StunOptions {
  /** How long the first hit stuns. */
  duration: number;
  /** Each further hit stuns for this share of the one before: 0.5 by default. */
  falloff?: number;
  /** A hit that would stun for less frees the target instead: 200 by default. */
  shortest?: number;
  /** How long a freed target is immune: 1,500 by default. */
  immunity?: number;
  /** How long after the last stun the hits are forgotten: 2,000 by default. */
  resetAfter?: number;
}

export interface Stun extends Required<StunOptions> {
  /** Above 0 while stunned. */
  remaining: number;
  /** Above 0 while immune: the time left. */
  immune: number;
  /** How long the next hit would stun. */
  next: number;
  untilReset: number;
}

/** A hit gives `stunned` or `freed`. `recovered` ends a stun that ran out, and `vulnerable` ends immunity. */
export type StunEvent = ToolEvent<'stunned' | 'freed' | 'recovered' | 'vulnerable'>;

export interface Stuns extends Tool<StunEvent> {
  readonly Stun: Columns<Stun>;
  add(entity: number, options: StunOptions): void;
  hit(entity: number): 'stunned' | 'freed' | 'immune';
}

/** Stuns that shrink with every hit, so that nobody can be locked down for good. */
export function createStuns(world: World): Stuns {
  const store = createStore<Stun, StunEvent>(world, 'Stun', {
    remaining: 0,
    immune: 0,
    next: 0,
    untilReset: 0,
    duration: 0,
    falloff: 0,
    shortest: 0,
    immunity: 0,
    resetAfter: 0,
  });
  const Stun = store.component;

  return {
    Stun,
    add(entity, { duration, falloff = 0.5, shortest = 200, immunity = 1500, resetAfter = 2000 }) {
      check(positive('falloff', falloff) <= 1, 'falloff', 'at most 1', falloff);
      check(
        positive('duration', duration) >= positive('shortest', shortest),
        'duration',
        `at least shortest (${shortest})`,
        duration,
      );
      nonNegative('immunity', immunity);
      nonNegative('resetAfter', resetAfter);
      store.add(entity, { next: duration, duration, falloff, shortest, immunity, resetAfter });
    },
    hit(entity) {
      store.expect(entity);
      if (Stun.immune[entity] > 0) return 'immune';
      const type = Stun.next[entity] < Stun.shortest[entity] - EPSILON ? 'freed' : 'stunned';
      if (type === 'freed') {
        Stun.remaining[entity] = Stun.untilReset[entity] = 0;
        Stun.immune[entity] = Stun.immunity[entity];
        Stun.next[entity] = Stun.duration[entity];
      } else {
        Stun.remaining[entity] = Math.max(Stun.remaining[entity], Stun.next[entity]);
        Stun.untilReset[entity] = Stun.remaining[entity] + Stun.resetAfter[entity];
        Stun.next[entity] *= Stun.falloff[entity];
      }
      store.queue({ type, entity, age: 0 });
      if (type === 'freed' && Stun.immune[entity] === 0) store.queue({ type: 'vulnerable', entity, age: 0 });
      return type;
    },
    ...store.toolForEach((entity, dt) => {
      store.countDown(Stun.remaining, entity, dt, 'recovered');
      store.countDown(Stun.immune, entity, dt, 'vulnerable');
      if (store.countDown(Stun.untilReset, entity, dt)) Stun.next[entity] = Stun.duration[entity];
    }),
  };
}
