import { describe, expect, test } from 'vitest';
import { holder, masher, seatEdge, winShares } from '../../../testing/party.ts';
import { game, robber } from '../testing/players.ts';

const GAMES = 500;

describe.runIf(process.env.FULL)(`over ${GAMES} seeds`, { timeout: 300_000 }, () => {
  test('no seat has an edge', () => {
    expect(seatEdge(game, 'normal', 6, GAMES).edge).toBeLessThan(3);
  });

  test('a 250 ms player beats a 400 ms one in 60 to 85% of games', () => {
    const [quick] = winShares(game, [robber(250), robber(400)], GAMES);
    expect(quick).toBeGreaterThanOrEqual(0.6);
    expect(quick).toBeLessThanOrEqual(0.85);
  });

  test.each([250, 400])('mashing and holding lose to a %i ms player', (delay) => {
    for (const mindless of [masher, holder])
      expect(winShares(game, [mindless, robber(delay)], GAMES)[0]).toBeLessThan(0.15);
  });

  test('the levels are in order', () => {
    expect(winShares(game, ['normal', 'easy'], GAMES)[0]).toBeGreaterThan(0.6);
    expect(winShares(game, ['hard', 'normal'], GAMES)[0]).toBeGreaterThan(0.6);
  });

  test('greed pays for a quick hand, and safety for a slow one', () => {
    expect(winShares(game, [robber(250, 1), robber(250, 0)], GAMES)[0]).toBeGreaterThan(0.6);
    expect(winShares(game, [robber(480, 0), robber(480, 1)], GAMES)[0]).toBeGreaterThan(0.6);
  });
});
