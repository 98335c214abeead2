import { describe, expect, test } from 'vitest';
import { holder, masher, playParty, seatEdge, winShares } from '../../../testing/party.ts';
import { game, person } from '../testing/players.ts';

const games = (quick) => (process.env.FULL ? 500 : quick);
const [quick, slow] = [person(250), person(400)];

describe('over many seeds', { timeout: 600_000 }, () => {
  test.each([2, 6])('none of %i seats has an edge', (seats) => {
    expect(seatEdge(game, 'normal', seats, games(24)).edge).toBeLessThan(3);
  });

  test('a 250 ms player beats a 400 ms one in 60 to 85% of games', () => {
    const [share] = winShares(game, [quick, slow], games(60));
    expect(share).toBeGreaterThanOrEqual(0.6);
    expect(share).toBeLessThanOrEqual(0.85);
  });

  test.each(Object.entries({ masher, holder }))('a %s loses to both', (_, careless) => {
    for (const player of [quick, slow]) expect(winShares(game, [careless, player], games(8))[0]).toBeLessThan(0.15);
  });

  test.each([
    ['normal', 'easy'],
    ['hard', 'normal'],
  ])('%s beats %s', (better, worse) => {
    expect(winShares(game, [better, worse], games(20))[0]).toBeGreaterThan(0.6);
  });

  test.each(['easy', 'normal', 'hard'])('six %s computers leave one standing within the minute', (level) => {
    const seats = Array.from({ length: 6 }, () => level);
    const played = Array.from({ length: games(6) }, (_, seed) => playParty(game, seats, seed + 1));
    const undecided = played.filter(({ result }) => result.rows.filter(({ lives }) => lives > 0).length > 1);
    expect(Math.max(...played.map(({ steps }) => steps * 8))).toBeLessThan(60_000);
    expect(undecided).toEqual([]);
  });
});
