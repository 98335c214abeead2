import { addComponent, entityExists, observe, onAdd, onRemove, removeComponent, type World } from 'bitecs';
import { check } from '../check.ts';
import { EPSILON, exactStep } from '../time/precision.ts';
import { createColumns } from './columns.ts';
import type { Tool, ToolEvent } from './tool.ts';

const NO_EVENTS: readonly never[] = Object.freeze([]);

const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export function byTimeThenEntity(first: ToolEvent, second: ToolEvent): number {
  const gap = second.age - first.age;
  return Math.abs(gap) > EPSILON ? gap : first.entity - second.entity;
}

/**
 * The part of a tool that deals with the world: one component, the entities that have it, and their events.
 * It keeps its own list and never calls `query`, which allocates, and commits removals under the user's loops.
 */
export function createStore<Row extends object, Event extends ToolEvent>(world: World, name: string, blank: Row) {
  const fields = Object.keys(blank) as (keyof Row)[];
  const { component, write, grow } = createColumns(blank);
  /** In no meaningful order. */
  const entities: number[] = [];
  const slots: number[] = [];
  const unreported = new Map<number, Event[]>();
  const clock = { time: 0, carry: 0 };
  let events: Event[] | undefined;
  /** To come off after the running update. An observer of one removal may start another entity afresh. */
  const ended = new Set<number>();

  const has = (entity: number) => slots[entity] >= 0;
  const fits = (row: Partial<Row>) => fields.every((field) => typeof row[field] === typeof blank[field]);

  function add(entity: number, row: Partial<Row>) {
    addComponent(world, entity, component);
    write(entity, row);
    ended.delete(entity);
  }

  function remove(entity: number) {
    if (has(entity)) removeComponent(world, entity, component);
  }

  observe(world, onAdd(component), (entity) => {
    while (slots.length <= entity) slots.push(-1);
    grow(entity);
    slots[entity] = entities.push(entity) - 1;
  });

  observe(world, onRemove(component), (entity) => {
    const last = entities.at(-1)!;
    entities[slots[entity]] = last;
    slots[last] = slots[entity];
    slots[entity] = -1;
    entities.pop();
    unreported.delete(entity);
    ended.delete(entity);
    write(entity, blank);
  });

  /** Reports what happened in the running update. */
  function emit(event: Event) {
    event.age = Math.max(event.age, 0);
    (events ??= []).push(event);
  }

  /** Reports what a command did, with the next update. */
  function queue(event: Event) {
    const list = unreported.get(event.entity);
    if (list) list.push(event);
    else unreported.set(event.entity, [event]);
  }

  /** The methods that all tools share. `advance` gets a checked step above 0; a step of 0 calls `settle`. */
  const tool = (advance: (dt: number) => void, settle?: () => void): Tool<Event> => ({
    has,
    remove,
    update(dt) {
      const step = exactStep(clock, dt);
      if (unreported.size > 0) {
        events = [...unreported.values()].flat();
        for (const event of events) event.age += step;
        unreported.clear();
      }
      clock.time += step;
      if (step > 0) advance(step);
      else settle?.();
      const reported = events?.sort(byTimeThenEntity) ?? NO_EVENTS;
      events = undefined;
      ended.forEach(remove);
      return reported;
    },
    save: () =>
      copy({
        ...clock,
        rows: entities.map((entity) => [
          entity,
          Object.fromEntries(fields.map((field) => [field, component[field][entity]])),
          unreported.get(entity) ?? [],
        ]),
      }),
    restore(saved, ids) {
      const isWhole = Number.isFinite(saved?.time + saved?.carry) && saved.rows?.every(([, row]) => fits(row));
      check(isWhole, 'saved', `a save of the ${name} component`, saved);
      const rows = new Map(copy(saved.rows).map(([entity, ...rest]) => [ids?.get(entity) ?? entity, rest]));
      for (const entity of rows.keys()) check(entityExists(world, entity), 'saved entities', 'in the world', entity);
      entities.filter((entity) => !rows.has(entity)).forEach(remove);
      unreported.clear();
      for (const [entity, [row, queued]] of rows) {
        add(entity, row);
        for (const event of queued) queue({ ...(event as Event), entity });
      }
      clock.time = saved.time;
      clock.carry = saved.carry;
    },
  });

  return {
    component,
    entities,
    clock,
    has,
    add,
    remove,
    emit,
    queue,
    tool,

    toolForEach: (advance: (entity: number, dt: number) => void) =>
      tool((dt) => {
        for (const entity of entities) advance(entity, dt);
      }),

    /** Guards a command. */
    expect(entity: number) {
      if (!has(entity)) check(false, 'entity', `one with the ${name} component`, entity);
    },

    /** Runs a span down to 0. In the step in which it ends, returns true and reports an event of the given type. */
    countDown(span: number[], entity: number, dt: number, type?: Event['type']): boolean {
      if (span[entity] === 0 || (span[entity] -= dt) > EPSILON) return false;
      if (type) emit({ type, entity, age: -span[entity] } as Event);
      span[entity] = 0;
      return true;
    },

    /** Takes the component off once the running update is through with the list. */
    end: (entity: number) => ended.add(entity),
  };
}
