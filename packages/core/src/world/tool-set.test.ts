import { addEntity, createWorld } from 'bitecs';
import { expect, test } from 'vitest';
import { createFireRates, createTimers, createToolSet } from '../index.ts';
import { drive, STEPS } from '../testing/drive.ts';

test.each(STEPS)('events come by time, then entity, then tool (steps of %s)', (step) => {
  const world = createWorld();
  const [first, second] = [addEntity(world), addEntity(world)];
  const tools = { waves: createTimers(world), guns: createFireRates(world), burns: createTimers(world) };
  tools.waves.add(second, { duration: 100 });
  tools.burns.add(first, { duration: 50, repeat: true });
  tools.guns.add(first, { interval: 100 });
  tools.guns.press(first);
  const events = drive(createToolSet(tools), step, { 120: null });
  expect(events.map(({ tool, entity, at }) => `${tool} ${entity}@${Math.abs(Math.round(at))}`)).toEqual([
    'guns 1@0',
    'burns 1@50',
    'guns 1@100',
    'burns 1@100',
    'waves 2@100',
  ]);
});

test('refuses what is no tool, and a tool that would run twice', () => {
  const timers = createTimers(createWorld());
  expect(() => createToolSet({ timers: timers.Timer })).toThrow('timers must be a tool');
  expect(() => createToolSet({ timers, again: timers })).toThrow('again must be a tool that is listed once');
});
