import { addEntity, createWorld, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import {
  createClocks,
  createGhostRecorders,
  createGrapples,
  createRace,
  createRandom,
  createTimers,
  createTimeScales,
} from '../index.ts';
import { DAY, drive, STEPS, timeline } from '../testing/drive.ts';
import { SCENARIOS } from '../testing/scenarios.ts';

function setUp(create) {
  const world = createWorld();
  const scales = createTimeScales(world);
  const position = { x: [0, 0, 30, 0, 0, 0], y: [0, 0, 0, 0, 0, 0] };
  const [entity, other] = Array.from({ length: 5 }, () => addEntity(world));
  return { world, scales, position, entity, other, tool: create(world, position) };
}

describe.each(STEPS)('in steps of %s', (step) => {
  test('a slow and a pause reach one entity, and times stay in world time', () => {
    const { scales, tool, entity, other } = setUp(createTimers);
    tool.add(entity, { duration: 100, repeat: true });
    tool.add(other, { duration: 500 });
    const events = drive(tool, step, {
      50: () => scales.setSpeed(entity, 0.5),
      200: () => scales.pause(entity),
      300: () => scales.setSpeed(entity, 3),
      600: () => scales.resume(entity),
      670: null,
    });
    expect(timeline(events)).toEqual(['fired@150', 'fired@500', 'fired@625', 'fired@658.333']);
  });

  test("a grapple's rope goes at its owner's speed", () => {
    const { scales, tool, entity, other } = setUp((world, position) => createGrapples(world, { position }));
    tool.add(entity, { speed: 60, pullSpeed: 30, range: 50 });
    tool.fire(entity, { target: other });
    scales.setSpeed(entity, 0.5);
    const events = drive(tool, step, {
      1500: () => scales.pause(entity),
      1900: () => scales.resume(entity),
      4000: null,
    });
    expect(timeline(events)).toEqual(['hit@1000', 'arrived@3400']);
  });
});

test.each(Object.entries(SCENARIOS).filter(([, { usesWorldTime }]) => !usesWorldTime))(
  'a pause holds %s for a day',
  (_name, scenario) => {
    const { scales, tool, entity, position } = setUp(scenario.create);
    const random = createRandom(2);
    tool.add(entity, scenario.options(random));
    scenario.commands[0]?.(tool, entity, random, position);
    scales.pause(entity);
    tool.update(0);
    const before = tool.save().rows;
    expect(tool.update(DAY)).toEqual([]);
    expect(tool.save().rows).toEqual(before);
  },
);

test("merged repeats and a timer's head start are in world time", () => {
  const { scales, tool, entity } = setUp(createTimers);
  scales.setSpeed(entity, 2);
  tool.add(entity, { duration: 10, repeat: true, elapsed: 1 });
  expect(tool.update(10_000)).toEqual([{ type: 'fired', entity, age: 9996, count: 2000, interval: 5 }]);
});

test("a clock's delta is scaled", () => {
  const { scales, tool, entity } = setUp(createClocks);
  tool.add(entity);
  tool.freeze(entity, 10);
  scales.setSpeed(entity, 0.5);
  expect(tool.update(100)).toEqual([{ type: 'unfrozen', entity, age: 80 }]);
  expect(tool.Clock.delta[entity]).toBe(40);
});

test('races and ghosts keep to world time', () => {
  const {
    world,
    scales,
    position,
    tool: race,
    entity,
  } = setUp((world, position) => createRace(world, { position, checkpoints: [{ x: 900, y: 0 }], laps: 1 }));
  const recorders = createGhostRecorders(world, { channels: { x: { source: position.x, precision: 1 } } });
  for (const tool of [race, recorders]) tool.add(entity);
  race.start();
  scales.pause(entity);
  for (const tool of [race, recorders]) tool.update(250);
  expect([race.Racer.time[entity], recorders.finish(entity).duration]).toEqual([250, 250]);
});

test('full speed leaves no component, and a reused id has no scale', () => {
  const { world, scales, entity, other } = setUp(createTimers);
  scales.pause(entity);
  scales.resume(entity);
  scales.setSpeed(other, 2);
  scales.pause(other);
  removeEntity(world, other);
  expect([scales.has(entity), scales.scaleOf(addEntity(world)), scales.scaleOf(999)]).toEqual([false, 1, 1]);
});

test('refuses a bad speed, a second set of scales, and a tool in place of its component', () => {
  const { world, scales, tool, entity } = setUp(createTimers);
  expect(() => scales.setSpeed(entity, -1)).toThrow('speed must be a finite number, 0 or more, got -1');
  expect(() => createTimeScales(world)).toThrow('already has time scales');
  expect(() => createTimeScales(createWorld(), { except: [tool] })).toThrow("except[0] must be a tool's component");
});
