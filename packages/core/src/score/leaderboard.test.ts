import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLeaderboard } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';

const ids = (board) => board.entries.map(({ id }) => id).join('');

test.each([0, -1, NaN, Infinity, '12'])('a time of %s is refused, and the first real time is the record', (score) => {
  const board = createLeaderboard({ wins: 'lowest' });
  expect(() => board.submit({ id: 'a', score })).toThrow(new RegExp(`^score .* "?${score}"?$`));
  expect(board.submit({ id: 'b', score: 61_000 })).toEqual({ rank: 1, record: true });
});

test('equalling the best shares its rank, sets no record, and stands behind it', () => {
  const board = createLeaderboard({ wins: 'lowest', entries: [{ id: 'z', score: 50, date: 1 }] });
  expect(board.submit({ id: 'a', score: 50, date: 2 })).toEqual({ rank: 1, record: false });
  expect(board.submit({ id: 'b', score: 51, date: 3 })).toEqual({ rank: 3, record: false });
  expect(board.submit({ id: 'c', score: 49, date: 4 })).toEqual({ rank: 1, record: true });
  expect(ids(board)).toBe('czab');
});

test('a full board drops its worst, and a result counts once', () => {
  const board = createLeaderboard({ wins: 'highest', size: 2 });
  const ranks = [
    ['a', 0],
    ['b', 30],
    ['c', 20],
    ['d', 10],
    ['b', 30],
  ].map(([id, score]) => board.submit({ id, score }).rank);
  expect([ranks, ids(board), board.rankOf(25)]).toEqual([[1, 1, 2, undefined, 1], 'bc', 2]);
});

test('merging gives one board in any order, however often, and through JSON', () => {
  const entry = fc.record({
    id: fc.constantFrom(...'abcdefgh'.split('')),
    score: fc.nat(5),
    date: fc.nat(2),
    name: fc.string(),
  });
  const merged = (...lists) => {
    const board = createLeaderboard({ wins: 'highest', size: 4 });
    for (const entries of lists) board.merge(createLeaderboard({ wins: 'highest', size: 4, entries }));
    return JSON.stringify(createLeaderboard(JSON.parse(JSON.stringify(board))));
  };
  const holds = ([first, second, third]) => {
    expect(merged(third, first, second, first)).toBe(merged([...first, ...second, ...third]));
  };
  fc.assert(fc.property(fc.tuple(fc.array(entry), fc.array(entry), fc.array(entry)), holds), PROPERTY);
});

test('refuses bad data by name, and takes none of it', () => {
  const board = createLeaderboard({ wins: 'highest' });
  expect(() => createLeaderboard(null)).toThrow(/^wins .* undefined$/);
  expect(() => createLeaderboard({ wins: 'highest', entries: {} })).toThrow('entries must be a list, got {}');
  expect(() => board.merge({ wins: 'lowest' })).toThrow('must be "highest", got "lowest"');
  expect(() => board.merge({ wins: 'highest', entries: [{ id: 'a', score: 1 }, null] })).toThrow(/^id /);
  expect(board.entries).toEqual([]);
});
