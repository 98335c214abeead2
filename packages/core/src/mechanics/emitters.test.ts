import { expect, test } from 'vitest';
import { createEmitters, smooth } from '../index.ts';
import { DAY, drive, setUp, STEPS, timeline } from '../testing/drive.ts';

const amountOf = (events) => events.reduce((sum, { weight, count }) => sum + weight * count, 0);

test.each(STEPS)('0.4 a second gives 4 particles in 10,000, in steps of %d', (step) => {
  const events = drive(setUp(createEmitters, { rate: 0.4 }).tool, step, { 10_000: null });
  expect(timeline(events)).toEqual([2500, 5000, 7500, 10_000].map((time) => `particle@${time}`));
  expect(amountOf(events)).toBe(4);
});

test.each(STEPS)('a million a second gives 60 heavy particles, in steps of %d', (step) => {
  const events = drive(setUp(createEmitters, { rate: 1e6 }).tool, step, { 1000: null });
  expect(events.map(({ weight }) => weight.toFixed(2))).toEqual(Array(60).fill('16666.67'));
});

test('weights add up to the true amount across changes of rate', () => {
  const { tool, entity } = setUp(createEmitters, { rate: 1000, cap: 10 });
  const setRate = (rate) => () => tool.setRate(entity, rate);
  // Half a particle's time at 1,000 a second is 50, and the other half, at 2 a second, is 0.5.
  const events = drive(tool, 7, { 150: setRate(0), 1000: setRate(2), 1750: null });
  expect(timeline(events)).toEqual(['particle@100', 'particle@1250', 'particle@1750']);
  expect(amountOf(events)).toBeCloseTo(150 + 1.5, 9);
});

test('a rate that is smoothed toward 0 for minutes leaves it in working order', () => {
  const { tool, entity } = setUp(createEmitters, { rate: 0 });
  for (let frame = 0; frame < 2000; frame++) tool.setRate(entity, smooth(10, 0, 100, frame * 100));
  tool.setRate(entity, 10);
  expect(tool.update(1000)).toHaveLength(10);
});

test('a day merges its particles and loses none', () => {
  expect(amountOf(setUp(createEmitters, { rate: 120 }).tool.update(DAY))).toBe(120 * 86_400);
});

test('refuses nonsense by name', () => {
  expect(() => setUp(createEmitters, { rate: -1 })).toThrow(/^rate .* -1$/);
  expect(() => setUp(createEmitters, { rate: 1, cap: 0 })).toThrow(/^cap .* 0$/);
});
