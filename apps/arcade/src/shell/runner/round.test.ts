import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Act } from '../../games/pairs/rules/controls.ts';
import { pairs } from '../../games/pairs/testing/game.ts';
import { optionsWith, pairsOn } from '../../games/pairs/testing/sit-down.ts';
import { newStorage, openTab } from '../../profile/testing/browser.ts';

const PLAIN = { game: pairs, options: optionsWith({ size: 'easy' }) };
const DAILY = { ...PLAIN, seed: 5, daily: '2026-03-10' };

beforeEach(() => {
  newStorage();
  vi.stubGlobal('navigator', {});
});
afterEach(() => vi.unstubAllGlobals());

/** A tab that plays Pairs as the runner does, and knows where the cards lie. */
async function openTable() {
  const tab = await openTab();
  const { createRound, savedFor } = await import('./round.ts');

  function begin(plan, saved) {
    const round = createRound(plan, saved?.seed ?? plan.seed ?? 7, saved);
    const { table } = round.play.simulation;
    let now = 0;
    round.start(now);
    function match() {
      for (const place of pairsOn(table)[table.found]) {
        round.play.send({ player: 0, type: Act.pick, value: place }, now + 1);
        round.session.frame((now += 400));
        if (!table.result) round.keep();
      }
      return game;
    }
    function finish() {
      while (!table.result) match();
      return round.finish(table.result);
    }
    const game = { round, table, match, finish };
    return game;
  }
  return { ...tab, savedFor, begin, carryOn: (plan) => begin(plan, savedFor(plan)) };
}

test('a game that two tabs continue is booked and paid once, and is not offered again', async () => {
  const [first, second] = [await openTable(), await openTable()];
  const original = first.begin(PLAIN).match();
  const copy = second.carryOn(PLAIN);
  const { coins } = original.finish().receipt;
  copy.match();
  expect(first.savedFor(PLAIN)).toBeUndefined();
  expect(copy.finish().receipt).toBeUndefined();

  const later = await openTab();
  expect([later.profile.value.history.length, later.balance()]).toEqual([1, coins]);
});

test('finishing a game leaves alone the one that another tab has saved since', async () => {
  const [first, second] = [await openTable(), await openTable()];
  const earlier = first.begin(PLAIN).match();
  second.begin(PLAIN).match().match();
  earlier.round.abandon();
  expect(first.carryOn(PLAIN).table.found).toBe(2);
});

test('another game does not cost a daily’s first try', async () => {
  const tab = await openTable();
  tab.begin(DAILY).match();
  tab.begin(PLAIN).match().finish();
  expect(tab.savedFor({ ...DAILY, daily: '2026-03-11' })).toBeUndefined();
  const { result } = tab.carryOn(DAILY).finish();
  expect(tab.profile.value.days[DAILY.daily].tries.pairs.score).toBe(result.score);
});

test('a game on a known seed sets no record, also when it is continued', async () => {
  const tab = await openTable();
  tab.begin({ ...PLAIN, seed: 3 }).match();
  tab.carryOn(PLAIN).finish();
  expect(tab.profile.value.boards).toEqual({});
});

test('a record offered in mid-game is still news on the results, and is paid once', async () => {
  const tab = await openTable();
  const lap = { key: 'lap', label: 'Lap', wins: 'lowest', unit: 'time' };
  function race(...laps) {
    const summarise = () => ({ stats: {}, feats: [{ measure: lap, value: Math.min(...laps) }] });
    const { round, finish } = tab.begin({ ...PLAIN, game: { ...pairs, badges: [], summarise } });
    const offers = laps.map((time) => round.play.offer(lap, time));
    const { feats, coins } = finish().receipt;
    return [...offers, feats[0].verdict, coins];
  }
  expect(race(900, 800)).toEqual(['first', 'beaten', 'first', 5]);
  expect(race(850, 700)).toEqual(['short', 'beaten', 'beaten', 5 + 15]);
  expect(race(700)).toEqual(['short', 'short', 5]);
  expect(tab.scores('pairs/lap')).toEqual([700, 700, 800]);
});

test('a figure offered in mid-game is stored only if it makes the top ten', async () => {
  const tab = await openTable();
  const lap = { key: 'lap', label: 'Lap', wins: 'lowest', unit: 'time' };
  const offer = (time) => tab.begin(PLAIN).round.play.offer(lap, time);
  for (let time = 100; time <= 1000; time += 100) offer(time);
  const before = tab.profile.value;
  expect(offer(1001)).toBe('short');
  expect(tab.profile.value).toBe(before);
  expect(offer(999)).toBe('short');
  expect(tab.scores('pairs/lap').at(-1)).toBe(999);
});
