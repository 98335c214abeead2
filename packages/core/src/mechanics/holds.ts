import type { World } from 'bitecs';
import { endless, positive } from '../check.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';

export interface HoldOptions {
  /** The time under a press from empty to full. */
  duration: number;
  /** The time without one from full to empty: twice the duration by default. 0 empties at once, `Infinity` never. */
  drain?: number;
}

export interface Hold extends Required<HoldOptions> {
  /** The ring, from 0 to 1. After completing it stays at 1 until the release, which empties it. */
  fill: number;
  /** 1 while pressed. */
  held: number;
  /** How much longer a press must last. */
  remaining: number;
}

export type HoldEvent = ToolEvent<'completed'>;

export interface Holds extends Tool<HoldEvent> {
  readonly Hold: Columns<Hold>;
  add(entity: number, options: HoldOptions): void;
  press(entity: number): void;
  release(entity: number): void;
}

/** Hold-to-confirm: progress that rises under a press and sinks without one. */
export function createHolds(world: World): Holds {
  const store = createStore<Hold, HoldEvent>(world, 'Hold', { fill: 0, held: 0, remaining: 0, duration: 0, drain: 0 });
  const { fill, held, remaining, duration, drain } = store.component;

  return {
    Hold: store.component,
    add(entity, { duration, drain = 2 * duration }) {
      store.add(entity, {
        duration: positive('duration', duration),
        remaining: duration,
        drain: endless('drain', drain),
      });
    },
    press(entity) {
      store.expect(entity);
      held[entity] = 1;
    },
    release(entity) {
      store.expect(entity);
      held[entity] = 0;
      if (remaining[entity] > 0 && drain[entity] > 0) return;
      remaining[entity] = duration[entity];
      fill[entity] = 0;
    },
    ...store.toolForEach((entity, dt) => {
      const full = duration[entity];
      if (held[entity]) store.countDown(remaining, entity, dt, 'completed');
      else remaining[entity] = Math.min(remaining[entity] + (dt * full) / drain[entity], full);
      fill[entity] = (full - remaining[entity]) / full;
    }),
  };
}
