import { expect, test } from 'vitest';
import { createHolds } from '../index.ts';
import { drive, setUp, STEPS, timeline } from '../testing/drive.ts';

function hold(options) {
  const { tool, entity } = setUp(createHolds, { duration: 1000, ...options });
  return { tool, entity, press: () => tool.press(entity), release: () => tool.release(entity) };
}

test.each(STEPS)('held to 600 and again from 800, it completes at 1,300 and only once, in steps of %d', (step) => {
  const { tool, entity, press, release } = hold({ drain: 2000 });
  expect(timeline(drive(tool, step, { 0: press, 600: release, 800: press, 2000: press, 5000: null }))).toEqual([
    'completed@1300',
  ]);
  expect(tool.Hold.fill[entity]).toBe(1);
});

test('after a release it starts again from empty', () => {
  const { tool, press, release } = hold({});
  const events = drive(tool, 50, { 0: press, 1500: release, 1510: press, 4000: null });
  expect(timeline(events)).toEqual(['completed@1000', 'completed@2510']);
});

test.each([
  [0, 0],
  [undefined, 0.5],
  [100, 0],
  [Infinity, 0.6],
])('with a drain of %s, 0.6 sinks to %d in 200', (drain, fill) => {
  const { tool, entity, press, release } = hold({ drain });
  drive(tool, 50, { 0: press, 600: release, 800: null });
  expect(tool.Hold.fill[entity]).toBeCloseTo(fill, 9);
});

test('refuses nonsense by name', () => {
  expect(() => hold({ duration: 0 })).toThrow(/^duration .* 0$/);
  expect(() => hold({ drain: -1 })).toThrow(/^drain .* -1$/);
});
