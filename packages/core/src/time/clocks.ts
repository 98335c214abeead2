import type { World } from 'bitecs';
import { nonNegative, positive } from '../check.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';

export interface Clock {
  /** The game time that the last update gave: pass it on as the `dt` of whatever this clock drives. */
  delta: number;
  /** Game time in all. */
  time: number;
  /** The real time left of the freeze. */
  frozen: number;
  /** The real time left of the slow motion, and its speed. */
  slowed: number;
  slowSpeed: number;
  /** 1 while paused. */
  paused: number;
}

/** `unfrozen` ends a freeze and `unslowed` ends slow motion. Ages are in real time. */
export type ClockEvent = ToolEvent<'unfrozen' | 'unslowed'>;

/** `update` takes real time. */
export interface Clocks extends Tool<ClockEvent> {
  readonly Clock: Columns<Clock>;
  add(entity: number): void;
  /** Hit-stop: no game time passes for `duration` of real time. Of overlapping freezes, the later end wins. */
  freeze(entity: number, duration: number): void;
  /** Runs at `speed` for `duration` of real time, not counting freezes. It replaces slow motion that is running. */
  slow(entity: number, speed: number, duration: number): void;
  /** Stops game time, and holds the freeze and the slow motion where they are. */
  pause(entity: number): void;
  resume(entity: number): void;
}

/** Hit-stop and slow motion: clocks that turn real time into game time. */
export function createClocks(world: World): Clocks {
  const blank = { delta: 0, time: 0, frozen: 0, slowed: 0, slowSpeed: 0, paused: 0 };
  const store = createStore<Clock, ClockEvent>(world, 'Clock', blank);
  const { delta, time, frozen, slowed, slowSpeed, paused } = store.component;

  const setPaused = (value: number) => (entity: number) => {
    store.expect(entity);
    paused[entity] = value;
  };

  const tool = store.toolForEach((entity, dt) => {
    if (paused[entity]) return;
    const running = Math.max(dt - frozen[entity], 0);
    const slow = Math.min(running, slowed[entity]);
    store.countDown(frozen, entity, dt, 'unfrozen');
    store.countDown(slowed, entity, running, 'unslowed');
    const passed = slow * slowSpeed[entity] + (running - slow);
    delta[entity] += passed;
    time[entity] += passed;
  });

  return {
    ...tool,
    Clock: store.component,
    add: (entity) => store.add(entity, {}),
    freeze(entity, duration) {
      store.expect(entity);
      frozen[entity] = Math.max(frozen[entity], nonNegative('duration', duration));
    },
    slow(entity, speed, duration) {
      store.expect(entity);
      nonNegative('duration', duration);
      slowSpeed[entity] = positive('speed', speed);
      slowed[entity] = duration;
    },
    pause: setPaused(1),
    resume: setPaused(0),
    update(dt) {
      // A step of 0 gives no game time either.
      for (const entity of store.entities) delta[entity] = 0;
      return tool.update(dt);
    },
  };
}
