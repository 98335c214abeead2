import type { World } from 'bitecs';
import { check, nonNegative } from '../check.ts';
import { registryOf } from '../world/registry.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool } from '../world/tool.ts';
import { inWorldTime } from '../world/world-time.ts';
import { stretchesOf } from './stretches.ts';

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
  /** How fast the entity's time runs, 0 while paused. It includes the speeds of its effects. */
  scaleOf(this: void, entity: number): number;
  /** How much of its own time the entity gets in a coming step of `dt`. Move it by this, and then update the tools. */
  deltaOf(this: void, entity: number, dt: number): number;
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
  const withoutEffects = (entity: number) => (pauses[entity] ? 0 : speedOf(entity));
  /** What effects do to the tool with this component, or to the user's own systems. */
  const paceFor = (component?: object) => (component === registry.pace?.store.component ? undefined : registry.pace);
  const scaleOf = (entity: number, component?: object) =>
    withoutEffects(entity) * (paceFor(component)?.speeds[entity] ?? 1);
  /** The scale of the entity that a tool is advancing, and how much of the step comes after this stretch. */
  let running = 1;
  let later = 0;

  /** For each tool that has run, whether its first update came after the first of the effects. */
  const beganLater = new Map<object | undefined, boolean>();

  function noteOrder(component: object) {
    if (!beganLater.has(component)) beganLater.set(component, beganLater.has(registry.pace?.store.component));
  }

  /** The effects to look ahead to. If they have had this step already, the slows that ended in it are gone. */
  function paceAhead(component: object, dt: number) {
    const pace = paceFor(component);
    noteOrder(component);
    if (pace && dt > 0 && beganLater.get(component)) {
      const { name, clock } = registry.tools.find((tool) => tool.component === component)!;
      if (clock.time === pace.store.clock.time)
        throw new Error(`${name} was updated after Effect: update Effect last, or use createToolSet`);
    }
    return pace;
  }

  registry.scales = {
    scaleOf: (entity, component) => (except.includes(component) ? 1 : scaleOf(entity, component)),
    reach(component) {
      noteOrder(component);
      return Boolean(store.entities.length || paceFor(component)?.store.entities.length) && !except.includes(component);
    },
    scalesOf(entity, component, dt) {
      if (except.includes(component)) return [[1, 0]];
      const stretches = stretchesOf(paceAhead(component, dt), entity, dt);
      if (!stretches) return [[scaleOf(entity, component), 0]];
      return stretches.map(([, speed, rest]) => [speed * withoutEffects(entity), rest]);
    },
    forEach(component, entities, ended, dt, advance) {
      const pace = paceAhead(component, dt);
      try {
        for (const entity of entities) {
          const stretches = stretchesOf(pace, entity, dt);
          if (stretches) {
            for (const [span, speed, rest] of stretches) {
              running = speed * withoutEffects(entity);
              later = rest;
              if (running > 0 && !ended.has(entity)) advance(entity, span * running);
            }
          } else if ((running = scaleOf(entity, component)) > 0) advance(entity, dt * running);
        }
      } finally {
        running = 1;
        later = 0;
      }
    },
    toWorldTime(event) {
      inWorldTime(event, running).age += later;
    },
  };

  function deltaOf(entity: number, dt: number) {
    nonNegative('dt', dt);
    const stretches = stretchesOf(registry.pace, entity, dt);
    if (!stretches) return dt * scaleOf(entity);
    return stretches.reduce((sum, [span, speed]) => sum + span * speed, 0) * withoutEffects(entity);
  }

  function set(entity: number, speed: number, paused = 0) {
    if (speed === 1 && !paused) store.remove(entity);
    else store.add(entity, { speed, paused });
  }

  return {
    TimeScale: store.component,
    setSpeed: (entity, speed) => set(entity, nonNegative('speed', speed), pauses[entity]),
    pause: (entity) => set(entity, speedOf(entity), 1),
    resume: (entity) => set(entity, speedOf(entity)),
    scaleOf: (entity) => scaleOf(entity),
    deltaOf,
    ...store.tool(() => {}),
  };
}
