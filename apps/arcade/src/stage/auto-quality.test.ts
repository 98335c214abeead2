import { expect, test } from 'vitest';
import { createAutoQuality } from './auto-quality.ts';

/** The level in each second, on a device whose frames take this long at each level. */
function levelsOver(seconds, gapAt, first = 'high') {
  const autoQuality = createAutoQuality(first);
  const levels = [];
  for (let time = 0, frame = 0; time < seconds * 1000; frame++) {
    const gap = gapAt(autoQuality.level(), frame, time);
    autoQuality.note(gap);
    time += gap;
    levels[Math.floor(time / 1000)] = autoQuality.level();
  }
  return levels;
}

const settle = (gapAt, first) => levelsOver(30, gapAt, first).at(-1);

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

test.each([33.3, 50, 200])('climbs back after a few seconds of %d ms frames', (slow) => {
  for (const length of [2000, 5000]) expect(settle((_, __, time) => (time < length ? slow : 16.7))).toBe('high');
});

test('climbs back as readily from a slow spell every few minutes', () => {
  const levels = levelsOver(1800, (_, __, time) => (time % 180_000 < 2000 ? 50 : 16.7));
  expect(levels.filter((_, second) => second % 180 === 30)).toEqual(Array(10).fill('high'));
});

test.each([
  ['a 30 Hz screen', { high: 66.7, medium: 33.3, low: 33.3 }, 'medium'],
  ['a 60 Hz screen', { high: 33.3, medium: 16.7, low: 16.7 }, 'medium'],
  ['a weak GPU', { high: 60, medium: 33.3, low: 25 }, 'low'],
])('on %s it finds its level, and seldom tries the next', (_, gaps, best) => {
  const levels = levelsOver(600, (level) => gaps[level]).slice(5);
  expect(levels.filter((level) => level !== best).length).toBeLessThanOrEqual(4);
});

test('does not see-saw on a level that holds only for a while', () => {
  let hotAt = 0;
  const levels = levelsOver(600, (level, _, time) => {
    if (level !== 'high') hotAt = time + 15_000;
    return time > hotAt ? 33.3 : 16.7;
  });
  expect(levels.filter((level, second) => level === 'high' && levels[second - 1] === 'medium').length).toBeLessThan(5);
});
