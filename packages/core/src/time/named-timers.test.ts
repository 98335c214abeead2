import { expect, test } from 'vitest';
import { createNamedTimers } from '../index.ts';
import { drive, setUp, STEPS } from '../testing/drive.ts';

test.each(STEPS)('each runs, pauses and starts again by itself, and ties go by name (steps of %s)', (step) => {
  const { tool, entity } = setUp(createNamedTimers);
  tool.start(entity, 'b', { duration: 100, repeat: true });
  tool.start(entity, 'a', { duration: 200, repeat: true });
  tool.start(entity, 'c', { duration: 300 });
  const events = drive(tool, step, {
    250: () => [tool.pause(entity, 'b'), tool.start(entity, 'c', { duration: 70 }), tool.cancel(entity, 'a')],
    500: () => tool.resume(entity, 'b'),
    600: null,
  });
  expect(events.map(({ name, at }) => `${name}@${Math.round(at)}`)).toEqual([
    'b@100',
    'a@200',
    'b@200',
    'c@320',
    'b@550',
  ]);
  expect([tool.remaining(entity, 'c'), tool.pause(entity, 'c'), tool.cancel(99, 'c')]).toEqual([
    undefined,
    false,
    false,
  ]);
});

test('one that is due already rings with an update of 0', () => {
  const { tool, entity } = setUp(createNamedTimers);
  tool.start(entity, 'late', { duration: 10, elapsed: 25 });
  expect(tool.update(0)).toMatchObject([{ name: 'late', age: 15 }]);
});

test('a bad start leaves the running timer as it is', () => {
  const { tool, entity } = setUp(createNamedTimers);
  tool.start(entity, 'a', { duration: 10 });
  expect(() => tool.start(entity, 'a', { duration: -1 })).toThrow('duration must be');
  expect(() => tool.start(entity, 3, { duration: 1 })).toThrow('name must be a string, got 3');
  expect(tool.remaining(entity, 'a')).toBe(10);
});
