import { expect, test } from 'vitest';
import { createStuns } from '../index.ts';
import { drive, setUp, STEPS, timeline } from '../testing/drive.ts';

/** For each hit, its outcome and the time at which the target is free again. */
function hitAt(times, step = 50) {
  const { tool, entity } = setUp(createStuns, { duration: 1000 });
  const hits = [];
  const hit = (time) => () => hits.push(`${tool.hit(entity)} ${Math.round(time + tool.Stun.remaining[entity])}`);
  const events = drive(tool, step, { ...Object.fromEntries(times.map((time) => [time, hit(time)])), 6000: null });
  return { hits, events: timeline(events) };
}

test.each(STEPS)('hits stun for less and less, then free the target, in steps of %d', (step) => {
  const { hits, events } = hitAt([0, 900, 1300, 1500, 2000, 3100], step);
  expect(hits).toEqual(['stunned 1000', 'stunned 1400', 'stunned 1550', 'freed 1500', 'immune 2000', 'stunned 4100']);
  expect(events).toEqual([
    'stunned@0',
    'stunned@900',
    'stunned@1300',
    'freed@1500',
    'vulnerable@3000',
    'stunned@3100',
    'recovered@4100',
  ]);
});

test('a hit never shortens a running stun', () => {
  expect(hitAt([0, 100]).hits).toEqual(['stunned 1000', 'stunned 1000']);
});

test('the count resets 2,000 after the last stun ended, and no sooner', () => {
  expect(hitAt([0, 2999]).hits[1]).toBe('stunned 3499');
  expect(hitAt([0, 3000]).hits[1]).toBe('stunned 4000');
});

test('refuses nonsense by name', () => {
  expect(() => setUp(createStuns, { duration: 100 })).toThrow('duration must be at least shortest (200), got 100');
  expect(() => setUp(createStuns, { duration: 500, falloff: 2 })).toThrow(/^falloff .* 2$/);
});

test('with no immunity, a freed target is reported vulnerable at once', () => {
  const { tool, entity } = setUp(createStuns, { duration: 200, immunity: 0 });
  tool.hit(entity);
  tool.hit(entity);
  expect(tool.update(0).map(({ type }) => type)).toEqual(['stunned', 'freed', 'vulnerable']);
});
