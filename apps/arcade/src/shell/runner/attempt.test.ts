import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { HAND_OVER } from '../../games/contract.ts';
import { ActionType } from '../../games/pairs/rules/actions.ts';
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
    const attempt = tab.createAttempt(plan, saved?.seed ?? plan.seed ?? 7, saved);
    const { table } = attempt.play.simulation;
    let now = 0;
    attempt.start(now);
    function match() {
      for (const place of pairsOn(table)[table.state.found]) {
        attempt.play.send({ player: 0, type: ActionType.pick, value: place }, now + 1);
        attempt.feed.session.frame((now += 400));
        if (!table.state.result) attempt.saver.saveNews();
      }
      return game;
    }
    function finish() {
      while (!table.state.result) match();
      return attempt.finish(table.state.result);
    }
    const game = { attempt, table, match, finish };
    return game;
  }
  return { ...tab, begin, carryOn: (plan) => begin(plan, tab.savedFor(plan)[0]) };
}

const progressOf = ({ progress }) => pairs.messages.phrase(progress);
const gamesStored = () => [...disk.items.keys()].filter((key) => /progress|journal/.test(key));

describe('a game that a second tab continues', () => {
  test('is lost to the first, which can no longer save or remove it', async () => {
    const [first, second] = [await openTable(), await openTable()];
    const { attempt } = first.begin(PLAIN).match();
    const copy = second.carryOn(PLAIN).match();
    expect([attempt.saver.whyLost(), copy.attempt.saver.whyLost()]).toEqual(['taken', undefined]);
    attempt.saver.saveAll();
    attempt.saver.discard();
    expect(first.savedFor(PLAIN).map(progressOf)).toEqual(['2 of 6 pairs']);
  });

  test('stays lost if the second gives it up, so no move can be taken back', async () => {
    const [first, second] = [await openTable(), await openTable()];
    const { attempt } = first.begin(PLAIN).match();
    second.carryOn(PLAIN).match().attempt.saver.discard();
    expect(attempt.saver.whyLost()).toBe('taken');
  });

  test('is booked and paid once, and leaves nothing behind', async () => {
    const [first, second] = [await openTable(), await openTable()];
    const original = first.begin(PLAIN).match();
    const { coins } = second.carryOn(PLAIN).finish().earnings;
    expect(gamesStored()).toEqual([]);
    expect(original.finish().earnings).toBeUndefined();
    const later = await openTable();
    expect([later.profile.value.history.length, later.balance(), later.savedFor(PLAIN)]).toEqual([1, coins, []]);
  });
});

test('two tabs that begin the same kind of game keep both', async () => {
  const [first, second] = [await openTable(), await openTable()];
  const earlier = first.begin(PLAIN);
  second.begin(PLAIN).match().match();
  earlier.match();
  expect(first.savedFor(PLAIN).map(progressOf).sort()).toEqual(['1 of 6 pairs', '2 of 6 pairs']);
});

test.each([Infinity, 0])('a game does not outlive an erasing in another tab, with room for %d', async (quota) => {
  const tab = await openTable();
  disk.quota = quota;
  const { attempt } = tab.begin(PLAIN).match();
  disk.quota = Infinity;
  (await openTable()).eraseProfile();
  attempt.saver.saveAll();
  expect([attempt.saver.whyLost(), tab.savedFor(PLAIN), gamesStored()]).toEqual(['erased', [], []]);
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
  const begun = plans.map((plan) => tab.begin(plan).match().attempt.info);
  const later = await openTable();
  expect(plans.map((plan) => later.savedFor(plan)[0].info)).toEqual(begun);
  expect(plans.map((plan) => later.savedFor(plan).filter((saved) => later.isSameSlot(plan, saved)).length)).toEqual(
    plans.map(() => 1),
  );
  expect(later.carryOn(plans[4]).attempt.info.challenge.result).toEqual({ score: 900 });
});

test('a game in which nothing was pressed makes way for the next, unless it is a first try', async () => {
  const tab = await openTable();
  const ids = [DAILY, PLAIN, { ...PLAIN, seed: 3 }].map((plan) => tab.begin(plan).attempt.id);
  expect(tab.savedFor(PLAIN).map(({ info }) => info.id)).toEqual([ids[0], ids[2]]);
});

test('another game does not cost a daily’s first try', async () => {
  const tab = await openTable();
  tab.begin(DAILY).match();
  tab.begin(PLAIN).match().finish();
  const { result } = tab.carryOn(DAILY).finish();
  expect(tab.profile.value.days[DAILY.daily].tries.pairs.score).toBe(result.score);
});

describe('a seat that is handed over', () => {
  function handOver({ attempt }, now) {
    attempt.play.send({ player: 0, type: HAND_OVER, value: 1 }, now);
    attempt.feed.frame(now + 100);
    attempt.saver.saveNews();
  }

  function leaveToComputer({ attempt }) {
    attempt.feed.skipToEnd();
    return attempt.finish(attempt.feed.confirmed.result).earnings;
  }

  test('is still the computer’s after a reload, and sets no record', async () => {
    handOver((await openTable()).begin(PLAIN).match(), 800);
    const later = await openTable();
    const game = later.carryOn(PLAIN);
    expect([game.attempt.isHandedOver(0), game.attempt.play.simulation.seating.isComputer]).toEqual([true, [true]]);
    leaveToComputer(game);
    expect([later.profile.value.history.length, later.profile.value.boards]).toEqual([1, {}]);
  });

  test('earns no daily score and no badge of its game, even on a first try', async () => {
    const tab = await openTable();
    const game = tab.begin(DAILY);
    handOver(game, 0);
    expect(leaveToComputer(game).badges.filter((badge) => badge.id.startsWith('pairs-'))).toEqual([]);
    expect(tab.profile.value.days[DAILY.daily].tries.pairs.score).toBeUndefined();
  });
});

test('a full store says so, keeps the game while the tab lives, and loses none of what it had', async () => {
  const tab = await openTable();
  const game = tab.begin(PLAIN).match().match();
  disk.quota = disk.size();
  game.match().attempt.saver.saveAll();
  expect([tab.warning(), tab.wouldReloadLose()]).toEqual([expect.stringMatching(/storage is full/), true]);
  expect(progressOf(tab.savedFor(PLAIN)[0])).toBe('3 of 6 pairs');
  expect((await openTable()).carryOn(PLAIN).table.state.found).toBeGreaterThanOrEqual(2);
});

test('a game on a known seed sets no record, also when it is continued', async () => {
  const tab = await openTable();
  tab.begin({ ...PLAIN, seed: 3 }).match();
  tab.carryOn(PLAIN).finish();
  expect(tab.profile.value.boards).toEqual({});
});

describe('a figure from mid-game', () => {
  const measure = { key: 'lap', wins: 'lowest', unit: 'time' };
  const featOf = (_, { lap }) => lap && { measure, value: lap };

  function race(tab, laps, plan = {}) {
    const summarise = () => ({ stats: {}, feats: [{ measure, value: Math.min(...laps) }] });
    const game = tab.begin({ ...PLAIN, ...plan, game: { ...pairs, badges: [], summarise, featOf } });
    game.attempt.saveFeats(laps.map((lap) => ({ lap })));
    return game;
  }

  test('is still news on the results, and is paid once', async () => {
    const tab = await openTable();
    const earned = (...laps) => {
      const { feats, coins } = race(tab, laps).finish().earnings;
      return [feats[0].record, coins];
    };
    expect(earned(900, 800)).toEqual(['first', 5]);
    expect(earned(850, 700)).toEqual(['beaten', 5 + 15]);
    expect(earned(700)).toEqual(['short', 5]);
    expect(tab.scores('pairs/lap')).toEqual([700, 700, 800]);
  });

  test('is stored only if it makes the top ten', async () => {
    const tab = await openTable();
    for (let time = 100; time <= 1000; time += 100) race(tab, [time]);
    const { attempt } = race(tab, []);
    const before = tab.profile.value;
    attempt.saveFeats([{ lap: 1001 }]);
    expect(tab.profile.value).toBe(before);
    race(tab, [999]);
    expect(tab.scores('pairs/lap').at(-1)).toBe(999);
  });

  test('is not stored from a demo, from given seats, or once a computer has played the seat', async () => {
    const tab = await openTable();
    race(tab, [100], { demo: true });
    race(tab, [100], { party: { seats: [{ character: 'doc', choices: { help: 'some' } }], players: [] } });
    const { attempt } = race(tab, []);
    attempt.play.send({ player: 0, type: HAND_OVER, value: 1 }, 1);
    attempt.feed.frame(100);
    attempt.saveFeats([{ lap: 100 }]);
    expect(tab.scores('pairs/lap')).toEqual([]);
  });
});
