import { expect, test } from 'vitest';
import { rank, winnersOf } from './party.ts';

const byPoints = (points) =>
  rank(
    points.map((each) => ({ points: each })),
    (one, other) => other.points - one.points,
  );

test('rows stay in seat order, and equals share a place and use up the next', () => {
  expect(byPoints([3, 9, 5, 9, 3]).rows).toEqual([
    { place: 4, points: 3 },
    { place: 1, points: 9 },
    { place: 3, points: 5 },
    { place: 1, points: 9 },
    { place: 4, points: 3 },
  ]);
});

test('the winners are all who came first', () => {
  expect([[0], [1, 2], [2, 1, 2]].map((points) => winnersOf(byPoints(points)))).toEqual([[0], [1], [0, 2]]);
});
