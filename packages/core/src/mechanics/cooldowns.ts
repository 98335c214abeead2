import type { World } from 'bitecs';
import { check, nonNegative, positive, whole } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';

export interface CooldownOptions {
  /** The time that one charge takes at speed 1. */
  duration: number;
  /** How many charges it holds: 1 by default. */
  charges?: number;
  /** Whether it starts with none. By default it starts full. */
  empty?: boolean;
}

export interface Cooldown {
  /** The ring, from 0 to 1: how far the next charge is. 1 when all charges are there. */
  fill: number;
  /** Charges that can be used now. */
  charges: number;
  maxCharges: number;
  speed: number;
  duration: number;
  /** What the next charge still needs, at speed 1. */
  remaining: number;
}

export type CooldownEvent = ToolEvent<'ready'>;

export interface Cooldowns extends Tool<CooldownEvent> {
  readonly Cooldown: Columns<Cooldown>;
  add(entity: number, options: CooldownOptions): void;
  /** Spends a charge. Returns false if there is none. */
  use(entity: number): boolean;
  /** Changes how fast the ring fills, without moving it. 0 holds it. */
  setSpeed(entity: number, speed: number): void;
}

/** Each charge has an event of its own, so this bounds what a huge step can cost. */
const MOST_CHARGES = 10_000;

export function createCooldowns(world: World): Cooldowns {
  const blank = { fill: 0, charges: 0, maxCharges: 0, speed: 0, duration: 0, remaining: 0 };
  const store = createStore<Cooldown, CooldownEvent>(world, 'Cooldown', blank);
  const { fill, charges, maxCharges, speed, duration, remaining } = store.component;

  function recharge(entity: number, dt: number) {
    if (charges[entity] === maxCharges[entity] || speed[entity] === 0) return;
    remaining[entity] -= dt * speed[entity];
    while (remaining[entity] <= EPSILON * speed[entity]) {
      store.emit({ type: 'ready', entity, age: -remaining[entity] / speed[entity] });
      if (++charges[entity] === maxCharges[entity]) {
        remaining[entity] = 0;
        break;
      }
      remaining[entity] += duration[entity];
    }
    fill[entity] = Math.max(duration[entity] - remaining[entity], 0) / duration[entity];
  }

  return {
    Cooldown: store.component,
    add(entity, { duration, charges = 1, empty = false }) {
      check(whole('charges', charges, 1) <= MOST_CHARGES, 'charges', `at most ${MOST_CHARGES}`, charges);
      const start = empty ? { remaining: duration } : { fill: 1, charges };
      store.add(entity, { ...start, duration: positive('duration', duration), maxCharges: charges, speed: 1 });
    },
    use(entity) {
      store.expect(entity);
      if (charges[entity] === 0) return false;
      if (charges[entity]-- === maxCharges[entity]) {
        fill[entity] = 0;
        remaining[entity] = duration[entity];
      }
      return true;
    },
    setSpeed(entity, value) {
      store.expect(entity);
      speed[entity] = nonNegative('speed', value);
    },
    ...store.toolForEach(recharge),
  };
}
