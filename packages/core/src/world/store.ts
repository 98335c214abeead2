import {
  addComponent,
  entityExists,
  hasComponent,
  observe,
  onAdd,
  onGet,
  onRemove,
  Prefab,
  removeComponent,
  type World,
} from 'bitecs';
import { check } from '../check.ts';
import { EPSILON, exactStep } from '../time/precision.ts';
import { createColumns, viaJson } from './columns.ts';
import { registryOf, type ToolState } from './registry.ts';
import type { Advance, Store, StoreOptions } from './store-types.ts';
import type { Tool, ToolEvent } from './tool.ts';

const NO_EVENTS: readonly never[] = Object.freeze([]);

export function byTimeThenEntity(first: ToolEvent, second: ToolEvent): number {
  const gap = second.age - first.age;
  return Math.abs(gap) > EPSILON ? gap : first.entity - second.entity;
}

/**
 * Makes the component `name`, with a column for each field of `blank`, which must be JSON data.
 * It keeps its own list and never calls `query`, which allocates, and commits removals under the user's loops.
 */
export function createStore<Row extends object, Event extends ToolEvent>(
  world: World,
  name: string,
  blank: Row,
  options: StoreOptions<Row> = {},
): Store<Row, Event> {
  const registry = registryOf(world);
  const fields = Object.keys(blank) as (keyof Row)[];
  const { component, write } = createColumns(name, blank);
  const entities: number[] = [];
  let isSorted = true;
  const slots: number[] = [];
  const unreported = new Map<number, Event[]>();
  const clock = { time: 0, carry: 0 };
  let events: Event[] | undefined;
  /** To come off after the running update. An observer of one removal may start another entity afresh. */
  const ended = new Set<number>();
  /** Set by a row that bitecs added, whose fields are written only afterwards. */
  let hasStrangers = false;

  const has = (entity: number) => slots[entity] >= 0;
  const isScaled = () => registry.scales?.reach(component) ?? false;
  const fits = (row: Partial<Row>) =>
    fields.every(
      (field) => typeof row[field] === typeof blank[field] || (!(field in row) && options.addedLater?.includes(field)),
    );

  function refusePrefab(entity: number) {
    check(!hasComponent(world, entity, Prefab), 'entity', 'no prefab', entity);
  }

  function add(entity: number, row: Partial<Row>) {
    refusePrefab(entity);
    const hadStrangers = hasStrangers;
    addComponent(world, entity, component);
    hasStrangers = hadStrangers;
    write(entity, row);
    ended.delete(entity);
    unreported.delete(entity);
  }

  function remove(entity: number) {
    if (has(entity)) removeComponent(world, entity, component);
  }

  function loaded(ids?: ReadonlyMap<number, number>) {
    hasStrangers = false;
    options.onLoad?.(ids);
  }

  function inOrder() {
    for (let entity = 0, slot = 0; !isSorted && slot < entities.length; entity++) {
      if (slots[entity] >= 0) entities[(slots[entity] = slot++)] = entity;
    }
    isSorted = true;
    return entities;
  }

  observe(world, onAdd(component), (entity) => {
    while (slots.length <= entity) write(slots.push(-1) - 1, blank);
    isSorted &&= !(entity < entities.at(-1)!);
    slots[entity] = entities.push(entity) - 1;
    hasStrangers = true;
  });

  observe(world, onRemove(component), (entity) => {
    const last = entities.at(-1)!;
    isSorted &&= entity === last;
    entities[slots[entity]] = last;
    slots[last] = slots[entity];
    slots[entity] = -1;
    entities.pop();
    unreported.delete(entity);
    ended.delete(entity);
    write(entity, blank);
  });

  // bitecs reads a prefab's components as an entity inherits them.
  observe(world, onGet(component), refusePrefab);

  registry.tools.push({ name, component, blank, clock, unreported, loaded, ...options } as ToolState);

  function emit(event: Event) {
    event.age = Math.max(event.age, 0);
    registry.scales?.toWorldTime(event);
    (events ??= []).push(event);
  }

  function queue(event: Event) {
    const list = unreported.get(event.entity);
    if (list) list.push(event);
    else unreported.set(event.entity, [event]);
  }

  function forEach(dt: number, advance: Advance) {
    if (isScaled()) registry.scales!.forEach(component, inOrder(), ended, dt, advance);
    else for (const entity of inOrder()) advance(entity, dt);
  }

  const tool = (advance: (dt: number) => void, settle?: () => void): Tool<Event> => ({
    has,
    remove,
    update(dt) {
      const step = exactStep(clock, dt);
      if (hasStrangers) loaded();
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
      // In order of id, as observers may remove entities, and that decides which ids come next.
      if (ended.size > 0) for (const entity of Int32Array.from(ended).sort()) if (ended.delete(entity)) remove(entity);
      return reported;
    },
    save: () =>
      viaJson({
        ...clock,
        rows: inOrder().map((entity) => [
          entity,
          Object.fromEntries(fields.map((field) => [field, component[field][entity]])),
          unreported.get(entity) ?? [],
        ]),
      }),
    restore(saved, ids) {
      const isWhole = Number.isFinite(saved?.time + saved?.carry) && saved.rows?.every(([, row]) => fits(row));
      check(isWhole, 'saved', `a save of the ${name} component`, saved);
      const rows = new Map<number, [object, object[]]>();
      for (const [savedId, ...rest] of viaJson(saved.rows)) {
        const entity = ids?.get(savedId) ?? savedId;
        check(entityExists(world, entity), 'saved entities', 'in the world', entity);
        check(!rows.has(entity), 'saved entities', 'distinct', entity);
        refusePrefab(entity);
        rows.set(entity, rest);
      }
      entities.filter((entity) => !rows.has(entity)).forEach(remove);
      for (const [entity, [row, queued]] of rows) {
        add(entity, row);
        for (const event of queued) queue({ ...(event as Event), entity });
      }
      clock.time = saved.time;
      clock.carry = saved.carry;
      loaded(ids);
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
    forEach,
    tool,
    toolForEach: (advance) => tool((dt) => forEach(dt, advance)),
    scaleOf: (entity) => registry.scales?.scaleOf(entity, component) ?? 1,
    isScaled,
    end: (entity) => ended.add(entity),
    expect(entity) {
      if (!has(entity)) check(false, 'entity', `one with the ${name} component`, entity);
    },
    countDown(span, entity, dt, type) {
      if (span[entity] === 0 || (span[entity] -= dt) > EPSILON) return false;
      if (type) emit({ type, entity, age: -span[entity] } as Event);
      span[entity] = 0;
      return true;
    },
  };
}
