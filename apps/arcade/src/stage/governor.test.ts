import { expect, test } from 'vitest';
import { createGovernor } from './governor.ts';

/** The level after half a minute on a device whose frames take this long at each level. */
function settle(gapAt, first = 'high') {
  const governor = createGovernor(first);
  for (let time = 0, frame = 0; time < 30_000; frame++) {
    const gap = gapAt(governor.level(), frame);
    governor.note(gap);
    time += gap;
  }
  return governor.level();
}

test('stops at the first level that keeps up', () => {
  expect(settle(() => 16.7)).toBe('high');
  expect(settle((level) => ({ high: 40, medium: 17, low: 16.7 })[level])).toBe('medium');
  expect(settle((level) => ({ high: 300, medium: 200, low: 90 })[level])).toBe('low');
});

test('takes no notice of hitches', () => {
  expect(settle((_, frame) => (frame % 20 === 0 ? 5000 : 16.7))).toBe('high');
});

test('keeps its looks on a screen that is held at 30 Hz', () => {
  expect(settle(() => 33.3)).toBe('high');
});

test('never rises above where it started', () => {
  expect(settle(() => 33.3, 'low')).toBe('low');
});
