import { expect, test } from 'vitest';
import { createBlinks } from '../index.ts';
import { drive, setUp, STEPS, timeline } from '../testing/drive.ts';

test.each(STEPS)('the phase is 2.25 half-way through the warning and 6 at its end, in steps of %d', (step) => {
  const { tool, entity } = setUp(createBlinks, { duration: 8000 });
  const seen = [];
  const look = () => seen.push([Number(tool.Blink.phase[entity].toFixed(6)), tool.Blink.visible[entity]]);
  expect(timeline(drive(tool, step, { 4999: look, 6500: look, 8000: look, 9000: look }))).toEqual([
    'warning@5000',
    'expired@8000',
  ]);
  expect(seen).toEqual([
    [0, 1],
    [2.25, 1],
    [6, 0],
    [6, 0],
  ]);
});

test('it goes dark six times, each in the second half of a cycle, never more than three a second', () => {
  const { tool, entity } = setUp(createBlinks, { duration: 3000 });
  const darkened = [];
  for (let time = 1, was = 1; time <= 3000; time++) {
    tool.update(1);
    if (tool.Blink.visible[entity] < was) darkened.push(time);
    was = tool.Blink.visible[entity];
  }
  // t + t²/3 = n + ½, in seconds.
  expect(darkened).toEqual(
    [0, 1, 2, 3, 4, 5].map((cycle) => Math.ceil(1500 * (Math.sqrt(1 + (4 * (cycle + 0.5)) / 3) - 1))),
  );
  expect(darkened[5] - darkened[4]).toBeGreaterThan(1000 / 3);
});

test('a refill makes it solid again, also after it has expired', () => {
  const { tool, entity } = setUp(createBlinks, { duration: 4000 });
  for (const wait of [1500, 9000]) {
    tool.update(wait);
    expect(tool.Blink.visible[entity]).toBe(0);
    tool.refill(entity);
    expect([tool.Blink.visible[entity], tool.Blink.phase[entity], tool.Blink.remaining[entity]]).toEqual([1, 0, 4000]);
  }
});

test('refuses nonsense by name', () => {
  expect(() => setUp(createBlinks, { duration: 1, endRate: -3 })).toThrow(/^endRate .* -3$/);
});

test('with no warning it shows steadily, and only expires', () => {
  const { tool, entity } = setUp(createBlinks, { duration: 500, warning: 0 });
  expect(tool.update(499)).toEqual([]);
  expect([tool.Blink.visible[entity], tool.Blink.phase[entity]]).toEqual([1, 0]);
  expect(tool.update(11)).toEqual([{ type: 'expired', entity, age: 10 }]);
  expect([tool.Blink.visible[entity], tool.Blink.phase[entity]]).toEqual([0, 0]);
});
