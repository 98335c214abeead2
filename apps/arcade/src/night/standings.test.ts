import { expect, test } from 'vitest';
import { finishGame, isOver, seatPlayers } from './night.ts';
import { championsOf, standingsOf } from './standings.ts';
import { afterPlaces, nightOf, playerAt, playersOf, standIn } from './testing/nights.ts';

const pointsIn = (night) => standingsOf(night).map(({ points }) => points);
const championIds = (night) => championsOf(night).map(({ player }) => player.id);

test('the places pay 10, 7, 5, 3, 2 and 1, and equals get the same', () => {
  expect(pointsIn(afterPlaces(nightOf(playersOf(6)), [6, 5, 4, 3, 2, 1]))).toEqual([1, 2, 3, 5, 7, 10]);
  expect(pointsIn(afterPlaces(nightOf(playersOf(3)), [1, 1, 3]))).toEqual([10, 10, 5]);
});

test('the last game counts double, and a handicap does not', () => {
  const night = nightOf([playerAt(0), playerAt(1, { handicap: 2 })], { length: 2 });
  const halfWay = afterPlaces(night, [1, 2]);
  expect([pointsIn(halfWay), isOver(halfWay)]).toEqual([[10, 9], false]);
  const over = afterPlaces(halfWay, [2, 1]);
  expect([pointsIn(over), isOver(over)]).toEqual([[10 + 14, 9 + 22], true]);
});

test('a handicap that is changed later changes no game that was played', () => {
  const night = afterPlaces(nightOf(playersOf(2)), [1, 2]);
  expect(pointsIn(seatPlayers(night, [playerAt(0), playerAt(1, { handicap: 2 })]))).toEqual([10, 7]);
});

test('level on points, the one with more wins is champion; level on both, they share it', () => {
  const night = afterPlaces(nightOf(playersOf(5)), [1, 2, 3, 4, 5], [5, 3, 2, 1, 4]);
  expect(pointsIn(night)).toEqual([12, 12, 12, 13, 5]);
  expect(standingsOf(night).map(({ place }) => place)).toEqual([2, 3, 3, 1, 5]);
  expect(championIds(afterPlaces(nightOf(playersOf(2)), [1, 2], [2, 1]))).toEqual(['sheriff', 'doc']);
});

test('a missed game counts as its last place, for a latecomer and for one who comes back', () => {
  let night = afterPlaces(nightOf(playersOf(3)), [3, 2, 1]);
  night = afterPlaces(seatPlayers(night, [playerAt(0), playerAt(1)]), [1, 2]);
  night = seatPlayers(night, [playerAt(0), playerAt(1), playerAt(3), playerAt(2, { id: 'joined again' })]);
  expect(pointsIn(night)).toEqual([5 + 10, 7 + 7, 5 + 7, 10 + 7]);
  expect(night.absent).toEqual([]);
});

test('neither a computer nor a player who is already there inherits the points of one who left', () => {
  const night = afterPlaces(nightOf(playersOf(3)), [2, 3, 1]);
  const asRuby = playerAt(1, { seat: { character: 'ruby' } });
  expect(pointsIn(seatPlayers(night, [playerAt(0), asRuby]))).toEqual([7, 5]);
  const computer = playerAt(2, { id: 'computer', seat: { character: 'ruby', computer: 'hard' } });
  const replaced = seatPlayers(night, [playerAt(0), playerAt(1), computer]);
  expect([pointsIn(replaced), replaced.absent]).toEqual([[7, 5, 5], [playerAt(2)]]);
});

test('a game that two tabs report counts once', () => {
  const { night: rules } = standIn('game');
  const next = { game: 'game', options: {} };
  const first = finishGame(nightOf(playersOf(2), { next }), 0, rules, { places: [1, 2] });
  expect(pointsIn(finishGame({ ...first, next }, 0, rules, { places: [2, 1] }))).toEqual([10, 7]);
});

test('a game in which all are level is nobody’s win, and somebody who has not played shares no crown', () => {
  expect(standingsOf(afterPlaces(nightOf(playersOf(2)), [1, 1])).map(({ wins }) => wins)).toEqual([0, 0]);
  const night = seatPlayers(afterPlaces(nightOf(playersOf(2)), [1, 2]), [playerAt(1), playerAt(2)]);
  expect([pointsIn(night), championIds(night)]).toEqual([[7, 7], ['doc']]);
});
