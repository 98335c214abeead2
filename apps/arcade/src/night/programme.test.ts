import { expect, test } from 'vitest';
import { ballotOf, countVotes, drawFixture, lengthFor } from './programme.ts';
import { afterGame, nightOf, playersOf, standIn } from './testing/nights.ts';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const games = IDS.map((id) => standIn(id));
const seeds = Array.from({ length: 60 }, (_, index) => index + 1);

function drawnGames(seed, count) {
  let night = nightOf(playersOf(2), { seed, length: count });
  while (night.played.length < count)
    night = afterGame(night, { places: [1, 2] }, standIn(drawFixture(night, games).game));
  return night.played.map(({ game }) => game);
}

test('a night has as many games as fit, with half a minute around each', () => {
  const mixed = [standIn('short', { seconds: 45 }), standIn('long', { seconds: 135 })];
  expect([10, 20, 40].map((minutes) => lengthFor(minutes, mixed, playersOf(4)))).toEqual([5, 10, 20]);
});

test('the draw plays every game before any comes again, and none twice running', () => {
  for (const seed of seeds) {
    const drawn = drawnGames(seed, 18);
    for (const start of [0, 6, 12]) expect(new Set(drawn.slice(start, start + 6))).toEqual(new Set(IDS));
    expect(drawn.join('')).not.toMatch(/(.)\1/);
  }
  expect(new Set(seeds.map((seed) => drawnGames(seed, 1)[0])).size).toBe(games.length);
});

test('a ballot has three games that are not the one just played', () => {
  for (const seed of seeds) {
    const night = afterGame(nightOf(playersOf(2), { seed }), { places: [1, 2] }, games[0]);
    const offered = ballotOf(night, games).map(({ game }) => game);
    expect(new Set(offered).size).toBe(3);
    expect(offered).not.toContain('a');
  }
});

test('the most votes win, and a tie is drawn among the leaders alone', () => {
  const winnersOf = (votes) => new Set(seeds.map((seed) => countVotes(nightOf([], { seed }), votes).winner));
  expect(winnersOf([2, 0, 2, 1])).toEqual(new Set([2]));
  expect(winnersOf([2, 0, 2, 0, 1])).toEqual(new Set([0, 2]));
});
