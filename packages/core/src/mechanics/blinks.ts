import type { World } from 'bitecs';
import { nonNegative, positive } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';

export interface BlinkOptions {
  /** How long the effect lasts. */
  duration: number;
  /** For how long before the end it blinks: 3,000 by default. With 0 it never blinks or warns. */
  warning?: number;
  /** Blinks a second when the warning begins: 1 by default. */
  startRate?: number;
  /** Blinks a second at the end: 3 by default, the most that is safe for photosensitive players. */
  endRate?: number;
}

export interface Blink extends Required<BlinkOptions> {
  /** 1 while the icon shows. 0 for good once it has expired. */
  visible: number;
  /** 0 once it has expired. */
  remaining: number;
  /** Blinks since the warning began. */
  phase: number;
}

export type BlinkEvent = ToolEvent<'warning' | 'expired'>;

export interface Blinks extends Tool<BlinkEvent> {
  readonly Blink: Columns<Blink>;
  add(entity: number, options: BlinkOptions): void;
  /** Starts it afresh, also after it has expired: for its whole duration unless given another. */
  refill(entity: number, duration?: number): void;
}

/** An icon that blinks faster and faster as its effect runs out. */
export function createBlinks(world: World): Blinks {
  const blank = { visible: 0, remaining: 0, phase: 0, duration: 0, warning: 0, startRate: 0, endRate: 0 };
  const store = createStore<Blink, BlinkEvent>(world, 'Blink', blank);
  const { visible, remaining, phase, duration, warning, startRate, endRate } = store.component;

  const isWarning = (entity: number) => warning[entity] > 0 && remaining[entity] <= warning[entity] + EPSILON;

  // The phase is the integral of the rate. Rate × time would end up blinking faster than the end rate.
  function phaseAt(entity: number, elapsed: number) {
    const climb = ((endRate[entity] - startRate[entity]) * elapsed) / (warning[entity] || 1);
    return ((startRate[entity] + climb / 2) * elapsed) / 1000;
  }

  function show(entity: number) {
    const elapsed = Math.max(warning[entity] - remaining[entity], 0);
    phase[entity] = phaseAt(entity, elapsed);
    visible[entity] = Number(remaining[entity] > 0 && phaseAt(entity, elapsed + EPSILON) % 1 < 0.5);
  }

  function refill(entity: number, time = duration[entity]) {
    store.expect(entity);
    remaining[entity] = positive('duration', time);
    if (isWarning(entity)) store.queue({ type: 'warning', entity, age: 0 });
    show(entity);
  }

  return {
    Blink: store.component,
    add(entity, { duration, warning = 3000, startRate = 1, endRate = 3 }) {
      const row = { duration, startRate, endRate };
      for (const [name, value] of Object.entries(row)) positive(name, value);
      store.add(entity, { ...row, warning: nonNegative('warning', warning) });
      refill(entity);
    },
    refill,
    ...store.toolForEach((entity, dt) => {
      const age = warning[entity] - (remaining[entity] - dt);
      if (warning[entity] > 0 && !isWarning(entity) && age >= -EPSILON) store.emit({ type: 'warning', entity, age });
      store.countDown(remaining, entity, dt, 'expired');
      show(entity);
    }),
  };
}
