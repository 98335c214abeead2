import { expect, test } from 'vitest';
import { createFuses } from '../index.ts';
import { drive, setUp, STEPS } from '../testing/drive.ts';

const CASES = [
  ['cooked and thrown', { 1200: 'throw' }, 3000, false],
  ['never thrown', {}, 3000, true],
  ['caught and thrown back', { 1200: 'throw', 2000: 'catch', 2400: 'throw' }, 3400, false],
  ['caught and kept', { 1200: 'throw', 2000: 'catch' }, 4000, true],
  ['"caught" by the hand that holds it', { 1200: 'catch' }, 3000, true],
];

test.each(CASES)('a fuse of 3,000, %s (%o), goes off at %i', (_story, moves, at, held) => {
  for (const step of STEPS) {
    const { tool, entity } = setUp(createFuses, { duration: 3000 });
    const script = Object.fromEntries(Object.entries(moves).map(([time, move]) => [time, () => tool[move](entity)]));
    expect(drive(tool, step, { ...script, 5000: null })).toMatchObject([
      { type: 'blast', at: expect.closeTo(at, 6), held },
    ]);
    expect([tool.has(entity), tool.throw(entity), tool.catch(entity)]).toEqual([false, false, false]);
  }
});

test('an endless grace stops it for as long as it is held', () => {
  const { tool, entity } = setUp(createFuses, { duration: 3000, grace: Infinity });
  const script = {
    0: () => tool.throw(entity),
    2000: () => tool.catch(entity),
    9e8: () => tool.throw(entity),
    1e9: null,
  };
  expect(drive(tool, Infinity, script)).toMatchObject([{ at: 9e8 + 1000 }]);
});

test('refuses nonsense by name', () => {
  expect(() => setUp(createFuses, { duration: -1 })).toThrow(/^duration .* -1$/);
  expect(() => setUp(createFuses, { duration: 1, grace: NaN })).toThrow(/^grace .* NaN$/);
});
