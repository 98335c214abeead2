import { expect, test } from 'vitest';
import { createRateLimit } from '../index.ts';
import { DAY } from '../testing/drive.ts';

const allowedAt = (isWithin, times) => times.filter((now) => isWithin(now));

test('after its burst it allows the rate, and a long rest gives no more than one burst', () => {
  const times = [0, 0, 0, 0, 250, 500, 500, DAY, DAY, DAY, DAY];
  expect(allowedAt(createRateLimit(2, 3), times)).toEqual([0, 0, 0, 500, DAY, DAY, DAY]);
});

test('a clock that is set back by a day locks nobody out', () => {
  expect(allowedAt(createRateLimit(1, 2), [DAY, 0, 0, 1000])).toEqual([DAY, 0, 1000]);
});

test('refuses nonsense by name', () => {
  expect(() => createRateLimit(0, 1)).toThrow(/^perSecond .* 0$/);
  expect(() => createRateLimit(1)).toThrow(/^burst .* undefined$/);
  expect(() => createRateLimit(1, 1)(NaN)).toThrow(/^now .* NaN$/);
});
