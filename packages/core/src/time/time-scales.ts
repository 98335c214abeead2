import type { World } from 'bitecs';
import { check, nonNegative } from '../check.ts';
import { registryOf } from '../world/registry.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool, ToolEvent } from '../world/tool.ts';

export interface TimeScale {
  speed: number;
  /** 1 while paused. */
  paused: number;
}

/** It has no events, and needs no `update`. An entity at full speed does not have the component. */
export interface TimeScales extends Tool<never> {
  readonly TimeScale: Columns<TimeScale>;
  /** Runs every tool on the entity at this speed: 0.5 is half as fast. A pause stays. */
  setSpeed(entity: number, speed: number): void;
  /** Stops every tool on the entity. Its speed is kept for `resume`. */
  pause(entity: number): void;
  resume(entity: number): void;
  /** How fast the entity's time runs, 0 while paused. Multiply your own `dt` by it. */
  scaleOf(this: void, entity: number): number;
}

export interface TimeScalesOptions {
  /** The components of tools that stay in world time, such as the timer that ends a freeze. */
  except?: readonly object[];
}

/** Time for each entity: a speed or a pause that reaches every tool of the world. */
export function createTimeScales(world: World, { except = [] }: TimeScalesOptions = {}): TimeScales {
  const registry = registryOf(world);
  if (registry.scales) throw new Error('This world already has time scales');
  except.forEach((component, index) => {
    const isOfTool = registry.tools.some((tool) => tool.component === component);
    check(isOfTool, `except[${index}]`, "a tool's component, such as timers.Timer", typeof component);
  });
  const store = createStore<TimeScale, never>(world, 'TimeScale', { speed: 1, paused: 0 });
  const { speed: speeds, paused: pauses } = store.component;

  const speedOf = (entity: number) => speeds[entity] ?? 1;
  const scaleOf = (entity: number) => (pauses[entity] ? 0 : speedOf(entity));
  /** That of the entity that a tool is advancing. */
  let running = 1;

  registry.scales = {
    scaleOf,
    reach: (component) => store.entities.length > 0 && !except.includes(component),
    forEach(entities, dt, advance) {
      try {
        for (const entity of entities) if ((running = scaleOf(entity)) > 0) advance(entity, dt * running);
      } finally {
        running = 1;
      }
    },
    toWorldTime(event: ToolEvent & Partial<RepeatedEvent>) {
      event.age /= running;
      if (event.count && event.interval) event.interval /= running;
    },
  };

  function set(entity: number, speed: number, paused = 0) {
    if (speed === 1 && !paused) store.remove(entity);
    else store.add(entity, { speed, paused });
  }

  return {
    TimeScale: store.component,
    setSpeed: (entity, speed) => set(entity, nonNegative('speed', speed), pauses[entity]),
    pause: (entity) => set(entity, speedOf(entity), 1),
    resume: (entity) => set(entity, speedOf(entity)),
    scaleOf,
    ...store.tool(() => {}),
  };
}
