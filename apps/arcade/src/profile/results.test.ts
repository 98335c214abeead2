import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { newStorage, openTab } from './testing/browser.ts';

let tab;
let disk;
beforeEach(async () => {
  disk = newStorage();
  tab = await openTab();
});
afterEach(() => vi.unstubAllGlobals());

describe('records', () => {
  test('start with the first real time, and fall only to a better one', () => {
    const recordOf = (time) => tab.finish(time, { wins: 'lowest' }).ranking?.record;
    expect([0, -1, NaN, Infinity].map(recordOf)).toEqual(Array(4).fill(undefined));
    expect([61_000, 61_000, 62_000, 60_999].map(recordOf)).toEqual(['first', 'short', 'short', 'beaten']);
    expect(tab.scores()).toEqual([60_999, 61_000, 61_000, 62_000]);
  });

  test('survive a game whose figures are no numbers', async () => {
    tab.finish(100);
    tab.finish(NaN, { stats: { median: NaN } });
    expect((await openTab()).scores()).toEqual([100]);
  });

  test('hold ten, and equal scores share a rank', () => {
    for (let score = 10; score <= 120; score += 10) tab.finish(score);
    expect(tab.finish(110).ranking.rank).toBe(2);
    expect(tab.finish(15).ranking.rank).toBeUndefined();
    expect(tab.scores()).toEqual([120, 110, 110, 100, 90, 80, 70, 60, 50, 40]);
  });

  test('judge a slowed game by real time, so that it earns no badge for quick hands', async () => {
    const { runOf } = await import('../testing/runs.ts');
    const run = runOf('quick-draw');
    const game = tab.GAMES.find(({ id }) => id === run.game);
    for (const speed of [100, 50]) tab.saveResult({ id: `at${speed}`, game, run: { ...run, speed }, ranked: true });
    const [full, half] = tab.profile.value.history.map(({ stats }) => stats.realMedian);
    expect(half).toBe(2 * full);
  });

  test('are not set on a known seed, and are kept apart at a slower speed', () => {
    tab.finish(900, { ranked: false });
    tab.finish(800, { speed: 50 });
    expect(tab.scores()).toEqual([]);
    expect(tab.scores(`${tab.GAMES[0].id}/solo@50`)).toEqual([800]);
  });
});

describe('badges', () => {
  const badges = [
    { id: 'high', needs: { score: { atLeast: 400 } }, when: { mode: 'solo' } },
    { id: 'many', needs: { 'total.hits': { atLeast: 10 } } },
  ];
  const earned = (score, info) => tab.finish(score, { badges, ...info }).badges.map(({ id }) => id);
  const progress = (id) => tab.profile.value.badges[`${tab.GAMES[0].id}/${id}`].progress;

  test('keep their best progress, and are earned and paid once', () => {
    expect([earned(300), earned(100), earned(500, { mode: 'other' }), earned(500, { ranked: false })].flat()).toEqual(
      [],
    );
    expect(progress('high')).toBe(0.75);
    expect(tab.finish(400, { badges })).toMatchObject({ badges: [{ id: 'high' }], coins: 15 + 15 + 25 });
    expect(earned(600)).toEqual([]);
  });

  test('add up totals over games', () => {
    expect(earned(1, { stats: { hits: 6 } })).toEqual([]);
    expect(progress('many')).toBe(0.6);
    expect(earned(1, { stats: { hits: 4 } })).toEqual(['many']);
  });

  test('number at least six for each game that has any, each with a name of its own', () => {
    const games = tab.GAMES.filter((game) => game.badges);
    for (const game of games) expect(game.badges.length, game.id).toBeGreaterThanOrEqual(6);
    const names = games.flatMap((game) => game.badges.map(({ name }) => name()));
    expect(names.length).toBeGreaterThanOrEqual(24);
    expect(names).toEqual([...new Set(names)]);
  });
});

test('a game that earned no score is not paid for its length', () => {
  expect([tab.finish(undefined).coins, tab.finish(1).coins]).toEqual([5, 15]);
});

test('a game that everyone gave up is not paid for its length, even where nothing is scored', () => {
  expect(tab.finish(1, { isGivenUp: true }).coins).toBe(5);
});

test('the store charges once, and only what the player has', async () => {
  const denim = tab.GOODS.find(({ id }) => id === 'cardBack/denim');
  for (let game = 0; game < 3; game++) tab.finish(1);
  tab.wear(denim);
  expect(tab.buy(denim)).toBeUndefined();
  expect(tab.worn('cardBack')).not.toBe(denim.look);

  tab.finish(1);
  const other = await openTab();
  tab.buy(denim);
  other.buy(denim);
  expect([tab.balance(), other.balance()]).toEqual([60 - 50, 60 - 50]);
  expect(tab.worn('cardBack')).toBe(denim.look);
});

test('ten times the games take no more room than a heavy player’s', () => {
  const play = (count) => {
    for (let game = 0; game < count; game++) tab.finish(1000 + ((game * 7919) % 9000), { mode: `mode${game % 2}` });
    return disk.size();
  };
  const heavy = play(200);
  expect(play(1800)).toBeLessThan(heavy * 1.05);
  expect(tab.profile.value.history).toHaveLength(200);
  expect(disk.items.size).toBeLessThanOrEqual(1 + 20 + 2);
});
