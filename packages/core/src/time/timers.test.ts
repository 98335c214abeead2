import { addEntity } from 'bitecs';
import { expect, test } from 'vitest';
import { createTimers } from '../index.ts';
import { DAY, drive, FRAME, setUp, STEPS, timeline } from '../testing/drive.ts';

test.each([20, 30, 60, 144, 240])('a 70 ms timer fires 857 times in a minute at %i Hz, each on time', (hz) => {
  const { tool } = setUp(createTimers, { duration: 70, repeat: true });
  const events = drive(tool, 1000 / hz, { 60_000: null });
  expect(events).toHaveLength(857);
  events.forEach(({ at }, index) => expect(at).toBeCloseTo(70 * (index + 1), 6));
});

test('an interval of 466.32 does not drift over 10,000 repeats', () => {
  const { tool } = setUp(createTimers, { duration: 466.32, repeat: true });
  const events = drive(tool, FRAME, { 4_663_200: null });
  expect(events).toHaveLength(10_000);
  expect(events.at(-1).at).toBeCloseTo(4_663_200, 6);
});

test.each([
  [60, 1],
  [144, 60],
  [60, 3600],
  [7, 86_400],
])('at %i Hz a timer of %i s fires in the very frame that ends it, once', (hz, seconds) => {
  const { tool, entity } = setUp(createTimers, { duration: seconds * 1000 });
  let frames = 1;
  while (tool.update(1000 / hz).length === 0) frames++;
  expect(frames).toBe(hz * seconds);
  expect(tool.has(entity)).toBe(false);
  expect(tool.update(DAY)).toEqual([]);
});

test('each of eleven timers fires at its own time', () => {
  const { world, tool } = setUp(createTimers, { duration: 1 });
  const ids = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  for (const duration of ids.slice(1)) tool.add(addEntity(world), { duration });
  expect(tool.update(20).map(({ entity, age }) => [entity, 20 - age])).toEqual(ids.map((id) => [id, id]));
});

test('a day of a 1 ms timer is one event with a count', () => {
  const { tool, entity } = setUp(createTimers, { duration: 1, repeat: true });
  expect(tool.update(DAY)).toEqual([{ type: 'fired', entity, age: DAY - 1, count: DAY, interval: 1 }]);
  expect(tool.update(1)).toMatchObject([{ age: 0, count: 1 }]);
});

test('a timer that began earlier counts from then, even if it is overdue', () => {
  expect(setUp(createTimers, { duration: 100, elapsed: 30 }).tool.update(80)).toMatchObject([{ age: 10 }]);
  expect(setUp(createTimers, { duration: 100, elapsed: 130 }).tool.update(8)).toMatchObject([{ age: 38 }]);
});

test.each([
  [{ duration: 0 }, 0],
  [{ duration: 100, elapsed: 130 }, 30],
])('a timer of %o is due already, so even a step of 0 reports it, once', (options, age) => {
  const { tool } = setUp(createTimers, options);
  expect([tool.update(0), tool.update(8)]).toMatchObject([[{ age }], []]);
});

test.each([0, -1, NaN, Infinity])('refuses to repeat every %d', (duration) => {
  expect(() => setUp(createTimers, { duration, repeat: true })).toThrow(
    `duration must be a finite number above 0, got ${duration}`,
  );
});

test.each([-1, NaN, Infinity])('refuses a duration of %d at once', (duration) => {
  expect(() => setUp(createTimers, { duration })).toThrow(new RegExp(`^duration .* ${duration}$`));
});

test('refuses a count of repeats, which it would not keep to', () => {
  expect(() => setUp(createTimers, { duration: 5, repeat: 3 })).toThrow('repeat must be true or false, got 3');
});

test.each(STEPS)('a pause holds one timer and no other (steps of %s)', (step) => {
  const { world, tool, entity } = setUp(createTimers, { duration: 100 });
  tool.add(addEntity(world), { duration: 200 });
  const events = drive(tool, step, { 40: () => tool.pause(entity), 300: () => tool.resume(entity), 400: null });
  expect(timeline(events)).toEqual(['fired@200', 'fired@360']);
  expect([tool.pause(entity), tool.resume(entity)]).toEqual([false, false]);
});

test('a save from before timers could pause still restores', () => {
  const { tool, entity } = setUp(createTimers, { duration: 5 });
  tool.pause(entity);
  tool.restore({ time: 30, carry: 0, rows: [[entity, { remaining: 70, duration: 100, repeat: 0 }, []]] });
  expect(tool.update(80)).toMatchObject([{ entity, age: 10 }]);
});
