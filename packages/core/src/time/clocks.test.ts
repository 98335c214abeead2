import { expect, test } from 'vitest';
import { createClocks, createViewClock } from '../index.ts';
import { drive, setUp, STEPS, timeline } from '../testing/drive.ts';

test.each(STEPS)('a freeze of 80 and ×0.25 for 600 make 470 of 1,000, in steps of %d', (step) => {
  const { tool, entity } = setUp(createClocks);
  tool.freeze(entity, 80);
  tool.slow(entity, 0.25, 600);
  expect(timeline(drive(tool, step, { 1000: null }))).toEqual(['unfrozen@80', 'unslowed@680']);
  expect(tool.Clock.time[entity]).toBeCloseTo(470, 6);
});

test('of overlapping freezes the later end wins', () => {
  const { tool, entity } = setUp(createClocks);
  const freeze = (duration) => () => tool.freeze(entity, duration);
  expect(timeline(drive(tool, 50, { 0: freeze(80), 50: freeze(80), 60: freeze(10), 500: null }))).toEqual([
    'unfrozen@130',
  ]);
});

test('a pause holds both spans', () => {
  const { tool, entity } = setUp(createClocks);
  tool.freeze(entity, 80);
  tool.slow(entity, 0.25, 600);
  const events = drive(tool, 50, { 40: () => tool.pause(entity), 5040: () => tool.resume(entity), 6000: null });
  expect(timeline(events)).toEqual(['unfrozen@5080', 'unslowed@5680']);
  expect(tool.Clock.time[entity]).toBe(470);
});

test("a view's clock returns each frame's game time, and none for a frame of 0", () => {
  const clock = createViewClock();
  clock.slow(0.25, 600);
  clock.freeze(80);
  expect([1000, 0, 16].map((dt) => clock.update(dt))).toEqual([470, 0, 16]);
  expect(clock.time).toBe(486);
});

test("a view's clock says how fast it runs", () => {
  const clock = createViewClock();
  clock.slow(0.25, 600);
  clock.freeze(80);
  const speedAfter = (dt) => {
    clock.update(dt);
    return clock.speed;
  };
  expect([79, 1, 599, 1].map(speedAfter)).toEqual([0, 0.25, 0.25, 1]);
});

test('refuses nonsense by name', () => {
  expect(() => createViewClock().freeze(-5)).toThrow(/^duration .* -5$/);
  expect(() => createViewClock().slow(0, 100)).toThrow(/^speed .* 0$/);
});
