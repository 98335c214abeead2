import { createRandom } from '@sundown/core';
import { expect, test } from 'vitest';
import { awardsOf, BEST_GAME } from './awards.ts';
import { seatPlayers } from './night.ts';
import { afterGame, afterPlaces, nightOf, playerAt, playersOf, standIn } from './testing/nights.ts';

const game = standIn('game', { figures: { draw: 'lowest', streak: 'highest', kegs: 'total' } });
const after = (night, ...results) => results.reduce((soFar, result) => afterGame(soFar, result, game), night);

test('a figure is the lowest, the highest or the total of the night', () => {
  const night = after(
    nightOf(playersOf(3)),
    { places: [1, 1, 1], draw: [400, 300, undefined], streak: [2, 5, 3], kegs: [3, 0, 2] },
    { places: [1, 1, 1], draw: [210, 300, 250], streak: [4, 1, 3], kegs: [0, 0, 2] },
  );
  expect(awardsOf(night, [game])).toEqual([
    { game: 'game', id: 'draw', value: 210 },
    { game: 'game', id: 'streak', value: 5 },
    { game: 'game', id: 'kegs', value: 4 },
  ]);
});

test('the places give awards too, and one who leads in nothing is told their best game', () => {
  const night = afterPlaces(nightOf(playersOf(4)), [1, 2, 3, 4], [1, 2, 4, 3], [1, 3, 4, 2]);
  expect(awardsOf(night, [])).toEqual([
    { id: 'wins', value: 3 },
    { id: 'seconds', value: 2 },
    { game: 'game', id: BEST_GAME, value: 3 },
    { id: 'climb', value: 1 },
  ]);
});

test('nobody gets an award for a figure in which somebody who has left did better, or for none of something', () => {
  const night = after(nightOf(playersOf(3)), { places: [3, 3, 1], draw: [300, 400, 200], kegs: [0, 0, 0] });
  const awards = awardsOf(seatPlayers(night, [playerAt(0), playerAt(1)]), [game]);
  expect(awards.map(({ id }) => id)).toEqual(['goodSport', 'goodSport']);
});

test('in any night everyone gets an award, no contest is given twice, and none is untrue', () => {
  for (let seed = 1; seed <= 200; seed++) {
    const random = createRandom(seed);
    const players = playersOf(random.int(2, 6));
    const results = Array.from({ length: 5 }, () => ({
      places: random.shuffle(players.map((_, seat) => seat + 1)),
      kegs: players.map(() => random.int(0, 2)),
    }));
    const awards = awardsOf(after(nightOf(players), ...results), [game]);
    const kegs = players.map((_, seat) => results.reduce((sum, result) => sum + result.kegs[seat], 0));
    const contested = awards.map(({ id }) => id).filter((id) => ![BEST_GAME, 'goodSport'].includes(id));
    expect(new Set(contested).size).toBe(contested.length);
    for (const [seat, { id, value }] of awards.entries()) {
      if (id === 'kegs') expect([value, kegs[seat]]).toEqual([Math.max(...kegs), value]);
      if (id === BEST_GAME) expect(value).toBe(Math.min(...results.map(({ places }) => places[seat])));
    }
  }
});
