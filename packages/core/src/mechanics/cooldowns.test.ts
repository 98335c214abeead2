import { expect, test } from 'vitest';
import { createCooldowns } from '../index.ts';
import { drive, setUp, STEPS, timeline } from '../testing/drive.ts';

test.each(STEPS)('doubling the speed leaves the ring at 0.6 and makes it ready at 4,000, in steps of %d', (step) => {
  const { tool, entity } = setUp(createCooldowns, { duration: 5000 });
  const fills = [];
  const speedUp = () => {
    fills.push(tool.Cooldown.fill[entity]);
    tool.setSpeed(entity, 2);
    fills.push(tool.Cooldown.fill[entity]);
  };
  expect(timeline(drive(tool, step, { 0: () => tool.use(entity), 3000: speedUp, 9000: null }))).toEqual(['ready@4000']);
  expect(fills).toEqual([0.6, 0.6]);
  expect(tool.Cooldown.fill[entity]).toBe(1);
});

test('spare time goes into the next charge', () => {
  const { tool, entity } = setUp(createCooldowns, { duration: 100, charges: 3, empty: true });
  expect(tool.use(entity)).toBe(false);
  expect(tool.update(250)).toEqual([150, 50].map((age) => ({ type: 'ready', entity, age })));
  expect([tool.use(entity), tool.Cooldown.charges[entity], tool.Cooldown.fill[entity]]).toEqual([true, 1, 0.5]);
});

test('time spent full is not banked, and a speed of 0 holds the ring', () => {
  const { tool, entity } = setUp(createCooldowns, { duration: 100 });
  const setSpeed = (speed) => () => tool.setSpeed(entity, speed);
  const script = { 950: () => tool.use(entity), 1000: setSpeed(0), 2000: setSpeed(1), 3000: null };
  expect(timeline(drive(tool, 30, script))).toEqual(['ready@2050']);
});

test('refuses nonsense by name', () => {
  expect(() => setUp(createCooldowns, { duration: 0 })).toThrow(/^duration .* 0$/);
  expect(() => setUp(createCooldowns, { duration: 1, charges: 1.5 })).toThrow(/^charges .* 1.5$/);
  expect(() => setUp(createCooldowns, { duration: 1 }).tool.setSpeed(1, -2)).toThrow(/^speed .* -2$/);
});
