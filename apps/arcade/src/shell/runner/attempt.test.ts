import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Act } from '../../games/pairs/rules/controls.ts';
import { pairs } from '../../games/pairs/testing/game.ts';
import { optionsWith, pairsOn } from '../../games/pairs/testing/sit-down.ts';
import { newStorage } from '../../profile/testing/browser.ts';
import { openRunnerTab } from './testing/tab.ts';

const PLAIN = { game: pairs, options: optionsWith({ size: 'easy' }) };
const DAILY = { ...PLAIN, seed: 5, daily: '2026-03-10' };

let disk;
beforeEach(() => {
  disk = newStorage();
  vi.stubGlobal('navigator', {});
});
afterEach(() => vi.unstubAllGlobals());

/** A tab that plays Pairs as the runner does, and knows where the cards lie. */
async function openTable() {
  const tab = await openRunnerTab();

  function begin(plan, saved) {
    const round = tab.createAttempt(plan, saved?.seed ?? plan.seed ?? 7, saved);
    const { table } = round.play.simulation;
    let now = 0;
    round.start(now, []);
    function match() {
      for (const place of pairsOn(table)[table.found]) {
        round.play.send({ player: 0, type: Act.pick, value: place }, now + 1);
        round.session.frame((now += 400));
        if (!table.result) round.saver.saveNews();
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
  return { ...tab, begin, carryOn: (plan) => begin(plan, tab.savedFor(plan)[0]) };
}

const gamesStored = () => [...disk.items.keys()].filter((key) => /progress|journal/.test(key));

describe('a game that a second tab continues', () => {
  test('is lost to the first, which can no longer save or remove it', async () => {
    const [first, second] = [await openTable(), await openTable()];
    const { round } = first.begin(PLAIN).match();
    const copy = second.carryOn(PLAIN).match();
    expect([round.saver.whyLost(), copy.round.saver.whyLost()]).toEqual(['taken', undefined]);
    round.saver.saveAll();
    round.saver.discard();
    expect(first.savedFor(PLAIN).map(({ progress }) => progress)).toEqual(['2 of 6 pairs']);
  });

  test('stays lost if the second gives it up, so no move can be taken back', async () => {
    const [first, second] = [await openTable(), await openTable()];
    const { round } = first.begin(PLAIN).match();
    second.carryOn(PLAIN).match().round.saver.discard();
    expect(round.saver.whyLost()).toBe('taken');
  });

  test('is booked and paid once, and leaves nothing behind', async () => {
    const [first, second] = [await openTable(), await openTable()];
    const original = first.begin(PLAIN).match();
    const { coins } = second.carryOn(PLAIN).finish().receipt;
    expect(gamesStored()).toEqual([]);
    expect(original.finish().receipt).toBeUndefined();
    const later = await openTable();
    expect([later.profile.value.history.length, later.balance(), later.savedFor(PLAIN)]).toEqual([1, coins, []]);
  });
});

test('two tabs that begin the same kind of game keep both', async () => {
  const [first, second] = [await openTable(), await openTable()];
  const earlier = first.begin(PLAIN);
  second.begin(PLAIN).match().match();
  earlier.match();
  expect(
    first
      .savedFor(PLAIN)
      .map(({ progress }) => progress)
      .sort(),
  ).toEqual(['1 of 6 pairs', '2 of 6 pairs']);
});

test.each([Infinity, 0])('a game does not outlive an erasing in another tab, with room for %d', async (quota) => {
  const tab = await openTable();
  disk.quota = quota;
  const { round } = tab.begin(PLAIN).match();
  disk.quota = Infinity;
  (await openTable()).eraseProfile();
  round.saver.saveAll();
  expect([round.saver.whyLost(), tab.savedFor(PLAIN), gamesStored()]).toEqual(['erased', [], []]);
});

test('each mode, size, seed, date and friend’s run has a slot of its own', async () => {
  const tab = await openTable();
  const plans = [
    PLAIN,
    { ...PLAIN, options: optionsWith({ size: 'expert' }) },
    { ...PLAIN, options: optionsWith({ size: 'easy', mode: 'relaxed' }) },
    { ...PLAIN, seed: 5 },
    { ...PLAIN, seed: 5, challenge: { score: 900, speed: 100, steps: 10, result: { score: 900 } } },
    DAILY,
    { ...DAILY, seed: 6, daily: '2026-03-11' },
  ];
  const begun = plans.map((plan) => tab.begin(plan).match().round.terms);
  const later = await openTable();
  expect(plans.map((plan) => later.savedFor(plan)[0].terms)).toEqual(begun);
  expect(plans.map((plan) => later.savedFor(plan).filter((saved) => later.isSameSlot(plan, saved)).length)).toEqual(
    plans.map(() => 1),
  );
  expect(later.carryOn(plans[4]).round.play.rival).toEqual({ score: 900 });
});

test('a game in which nothing was pressed makes way for the next, unless it is a first try', async () => {
  const tab = await openTable();
  const ids = [DAILY, PLAIN, { ...PLAIN, seed: 3 }].map((plan) => tab.begin(plan).round.id);
  expect(tab.savedFor(PLAIN).map(({ terms }) => terms.id)).toEqual([ids[0], ids[2]]);
});

test('another game does not cost a daily’s first try', async () => {
  const tab = await openTable();
  tab.begin(DAILY).match();
  tab.begin(PLAIN).match().finish();
  const { result } = tab.carryOn(DAILY).finish();
  expect(tab.profile.value.days[DAILY.daily].tries.pairs.score).toBe(result.score);
});

test('a full store says so, keeps the game while the tab lives, and loses none of what it had', async () => {
  const tab = await openTable();
  const game = tab.begin(PLAIN).match().match();
  disk.quota = disk.size();
  game.match().round.saver.saveAll();
  expect([tab.saveTrouble.value, tab.wouldReloadLose()]).toEqual([expect.stringMatching(/storage is full/), true]);
  expect(tab.savedFor(PLAIN)[0].progress).toBe('3 of 6 pairs');
  expect((await openTable()).carryOn(PLAIN).table.found).toBeGreaterThanOrEqual(2);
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
