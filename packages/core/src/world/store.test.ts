// What every tool promises in somebody else's world.
import {
  addComponent,
  addEntity,
  addPrefab,
  createEntityIndex,
  createWorld,
  hasComponent,
  IsA,
  observe,
  onRemove,
  query,
  removeComponent,
  removeEntity,
  withVersioning,
} from 'bitecs';
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization';
import { describe, expect, test } from 'vitest';
import { createFireRates, createRandom, createTimers } from '../index.ts';
import { DAY, setUp } from '../testing/drive.ts';
import { SCENARIOS } from '../testing/scenarios.ts';

describe.each(Object.entries(SCENARIOS))('%s', (name, scenario) => {
  function build() {
    const world = createWorld();
    const position = { x: [], y: [] };
    const tool = scenario.create(world, position);
    const spawn = () => {
      const entity = addEntity(world);
      position.x[entity] = position.y[entity] = entity % 9;
      return entity;
    };
    const random = createRandom(3);
    const users = Array.from({ length: 5 }, spawn).slice(0, 3);
    for (const entity of users) {
      tool.add(entity, scenario.options(random));
      scenario.commands[0]?.(tool, entity, random, position);
    }
    return { world, tool, spawn, random, position, component: tool[name] };
  }

  test.each([-1, NaN, Infinity, undefined, '16'])('refuses a step of %s by name, and is none the worse', (dt) => {
    const { tool } = build();
    const before = tool.save();
    expect(() => tool.update(dt)).toThrow(new RegExp(`^dt must be .*, got "?${dt}"?$`));
    expect(tool.save()).toEqual(before);
  });

  test('does nothing in a step of 0', () => {
    const { tool } = build();
    tool.update(30);
    const rows = () => tool.save().rows.map(([, { delta: _delta, ...row }]) => row);
    const before = rows();
    expect(tool.update(0)).toEqual([]);
    expect(rows()).toEqual(before);
  });

  test('is a component for queries, which both remove and removeComponent take off', () => {
    const { world, tool, component } = build();
    expect([...query(world, [component])]).toEqual([1, 2, 3]);
    tool.remove(1);
    tool.remove(1);
    removeComponent(world, 3, component);
    expect([...query(world, [component])]).toEqual([2]);
    expect([1, 2, 3, 999].map(tool.has)).toEqual([false, true, false, false]);
  });

  test('leaves a reused id no value and no event', () => {
    const { world, tool, spawn, component } = build();
    removeEntity(world, 2);
    expect(spawn()).toBe(2);
    expect(tool.has(2)).toBe(false);
    for (const column of Object.values(component)) expect(column[2]).toEqual(column[0]);
    expect(tool.update(5000).filter(({ entity }) => entity === 2)).toEqual([]);
  });

  test('shares nothing with another world', () => {
    const [first, second] = [build(), build()];
    const before = second.tool.save();
    first.tool.update(700);
    removeEntity(first.world, 1);
    expect(second.tool.save()).toEqual(before);
  });

  test('keeps its arrays as they grow', () => {
    const { tool, spawn, random, component } = build();
    const arrays = { ...component };
    const last = Array.from({ length: 3000 }, spawn).at(-1);
    tool.add(last, scenario.options(random));
    for (const field in arrays) {
      expect(component[field]).toBe(arrays[field]);
      expect(arrays[field][last]).toBeDefined();
    }
  });

  test("refuses another tool's save", () => {
    const other = setUp(name === 'Timer' ? createFireRates : createTimers, { duration: 5, interval: 5 }).tool;
    expect(() => build().tool.restore(other.save())).toThrow(`a save of the ${name} component`);
  });

  test('refuses a damaged save, and is none the worse', () => {
    const { tool } = build();
    const saved = tool.save();
    const [[entity, row]] = saved.rows;
    const [field] = Object.keys(row);
    for (const damage of [{ carry: undefined }, { time: '0' }, { rows: [[entity, { ...row, [field]: true }, []]] }]) {
      expect(() => tool.restore({ ...saved, ...damage })).toThrow(`saved must be a save of the ${name} component`);
    }
    expect(tool.save()).toEqual(saved);
  });

  test('is none the worse for a save whose entity is missing', () => {
    const { world, tool } = build();
    const saved = tool.save();
    removeEntity(world, 2);
    const before = tool.save();
    expect(() => tool.restore(saved)).toThrow('saved entities must be in the world, got 2');
    expect(tool.save()).toEqual(before);
  });

  test('restores under other ids, with its unreported events', () => {
    const [first, second] = [build(), build()];
    // These stand where 1, 2 and 3 do.
    const moved = Array.from({ length: 7 }, second.spawn).slice(-3);
    second.tool.restore(first.tool.save(), new Map(moved.map((entity, index) => [index + 1, entity])));
    expect([1, 2, 3, ...moved].filter(second.tool.has)).toEqual(moved);
    const expected = first.tool.update(900).map((event) => ({ ...event, entity: moved[event.entity - 1] }));
    expect(second.tool.update(900)).toEqual(expected);
  });

  test('takes the component off nobody whom a save puts back', () => {
    const { world, tool, component, random } = build();
    const saved = tool.save();
    tool.add(4, scenario.options(random));
    const removed = [];
    observe(world, onRemove(component), (entity) => removed.push(entity));
    tool.restore(saved);
    expect(removed).toEqual([4]);
  });

  test('saves equal states alike, whatever came and went between', () => {
    const { tool } = build();
    const saved = tool.save();
    tool.remove(1);
    tool.restore(saved);
    expect(tool.save()).toEqual(saved);
  });

  test('refuses to restore two entities as one, and is none the worse', () => {
    const { tool } = build();
    const saved = tool.save();
    expect(() => tool.restore(saved, new Map([[1, 2]]))).toThrow('saved entities must be distinct, got 2');
    expect(tool.save()).toEqual(saved);
  });

  test('refuses a prefab, and an heir to one', () => {
    const { world, tool, component, random, position } = build();
    const prefab = addPrefab(world);
    position.x[prefab] = position.y[prefab] = 0;
    const refusal = 'entity must be no prefab, got 6';
    expect(() => tool.add(prefab, scenario.options(random))).toThrow(refusal);
    expect(() => tool.restore(tool.save(), new Map([[3, prefab]]))).toThrow(refusal);
    expect([hasComponent(world, prefab, component), tool.has(3)]).toEqual([false, true]);
    addComponent(world, prefab, component);
    expect(() => addComponent(world, addEntity(world), IsA(prefab))).toThrow(refusal);
  });

  test('refuses a world with versioned ids', () => {
    const world = createWorld(createEntityIndex(withVersioning(8)));
    expect(() => scenario.create(world, { x: [], y: [] })).toThrow('versioned ids');
  });

  test("passes whole through bitecs' serializer, or is refused by it at once", () => {
    const { world, tool, component } = build();
    const serializer = () => createSnapshotSerializer(world, [component], new ArrayBuffer(4096));
    if (Object.values(component).some((column) => typeof column[1] !== 'number')) {
      expect(() => serializer()()).toThrow(new RegExp(`^bitecs cannot serialize ${name}\\.\\w+: use its save\\(\\)$`));
      return;
    }
    const later = createWorld();
    const copy = scenario.create(later, { x: [], y: [] });
    const ids = createSnapshotDeserializer(later, [copy[name]])(serializer()());
    for (const field in component) expect(copy[name][field][ids.get(2)]).toBe(tool[name][field][2]);
  });

  test('forgets unreported events when it is started afresh', () => {
    const [used, fresh] = [build(), build()];
    fresh.tool.remove(1);
    for (const { tool } of [used, fresh]) tool.add(1, scenario.options(createRandom(4)));
    expect(used.tool.update(0)).toEqual(fresh.tool.update(0));
  });

  test('holds a crowd while every other one is removed', () => {
    const { world, tool, spawn, random } = build();
    const crowd = Array.from({ length: process.env.FULL || name === 'Timer' ? 100_000 : 2000 }, spawn);
    for (const entity of crowd) tool.add(entity, scenario.options(random));
    for (const entity of crowd) if (entity % 2) removeEntity(world, entity);
    expect(crowd.filter(tool.has)).toEqual(crowd.filter((entity) => entity % 2 === 0));
    expect(tool.update(100).filter(({ entity }) => entity > 5 && entity % 2)).toEqual([]);
  });

  test('gives few events for a step of a day', () => {
    // A recording has to keep every sample, so the quick run gives it an hour.
    const dt = name === 'Recording' && !process.env.FULL ? DAY / 24 : DAY;
    expect(build().tool.update(dt).length).toBeLessThan(50);
  });
});

test('a command for an entity without the component names both', () => {
  const { tool } = setUp(createFireRates, { interval: 70 });
  expect(() => tool.press(12)).toThrow('entity must be one with the FireRate component, got 12');
});

test('no two tools share a type of event, so that their events can go into one list', () => {
  const types = Object.values(SCENARIOS).flatMap(({ events }) => events);
  expect([...new Set(types)]).toEqual(types);
});

test('events come by time, then entity, whatever the order of adding', () => {
  const world = createWorld();
  const timers = createTimers(world);
  const [first, second, third] = [1, 2, 3].map(() => addEntity(world));
  timers.add(third, { duration: 0.3 });
  timers.add(second, { duration: 0.2 });
  timers.add(first, { duration: 0.1 + 0.2 });
  expect(timers.update(1).map(({ entity }) => entity)).toEqual([second, first, third]);
});

test("an update inside the user's query loop makes it skip nobody", () => {
  const world = createWorld();
  const timers = createTimers(world);
  const Enemy = {};
  for (let count = 0; count < 6; count++) addComponent(world, addEntity(world), Enemy);
  const seen = [];
  for (const entity of query(world, [Enemy])) {
    seen.push(entity);
    removeEntity(world, entity);
    timers.update(1);
  }
  expect(seen).toEqual([1, 2, 3, 4, 5, 6]);
});

test("the user's observer may remove entities as a timer ends", () => {
  const world = createWorld();
  const timers = createTimers(world);
  for (const duration of [10, 10, 50]) timers.add(addEntity(world), { duration });
  observe(world, onRemove(timers.Timer), () => removeEntity(world, 2));
  timers.update(20);
  expect(timers.update(30)).toMatchObject([{ entity: 3, age: 0 }]);
});

test.each([false, true])('a timer that an observer starts as others end is kept (reused id: %s)', (reused) => {
  const world = createWorld();
  const timers = createTimers(world);
  for (const duration of [10, 10]) timers.add(addEntity(world), { duration });
  observe(world, onRemove(timers.Timer), (entity) => {
    if (entity !== 1) return;
    if (reused) removeEntity(world, 2);
    timers.add(reused ? addEntity(world) : 2, { duration: 500 });
  });
  timers.update(20);
  expect(timers.update(500)).toMatchObject([{ entity: 2, age: 0 }]);
});
