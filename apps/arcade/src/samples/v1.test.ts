// The files in v1 were saved by the arcade in Chromium. They must open for good, so they are never made again.
import { hasComponent } from 'bitecs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { withRules } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { completeOptions } from '../games/options.ts';
import { ActionType } from '../games/pairs/rules/actions.ts';
import { cardsOn } from '../games/pairs/rules/table.ts';
import { pairsOn } from '../games/pairs/testing/sit-down.ts';
import { newStorage, openTab } from '../profile/testing/browser.ts';
import { withLabels } from '../profile/testing/version-1.ts';
import { readRunFile } from '../runs/formats/file.ts';
import { judge } from '../runs/judging/judge.ts';
import { readLink } from '../runs/formats/link.ts';
import { parseRoute } from '../shell/routing/routes.ts';
import { openRunnerTab } from '../shell/runner/testing/tab.ts';
import { optionsIn, rowsOf, sample } from './testing/read.ts';

const links = sample('links.txt').toString().trim().split('\n');
const SCORES = { 'quick-draw': 1900, pairs: 8500, rally: 112_072 };

afterEach(() => vi.unstubAllGlobals());

const fillStorage = (name) => newStorage({ holding: JSON.parse(sample(name)) });
const openStorage = (name) => (fillStorage(name), openTab());

/** A change to the rules that is not behind a switch makes these runs look edited. */
async function expectToHold(run) {
  expect(run.player).toBe('牛仔 Kid');
  expect(await judge(run)).toMatchObject({ status: 'confirmed', score: SCORES[run.game] });
}

async function expectWhole(tab) {
  const { history, badges, days } = tab.profile.value;
  expect(tab.saveTrouble.value).toBeUndefined();
  expect(tab.settings.value).toMatchObject({ nickname: '牛仔 Kid', rumble: false, cardBack: 'cardBack/denim' });
  expect(Object.fromEntries(history.map(({ game, score }) => [game, score]))).toEqual(SCORES);
  expect(['quick-draw/classic', 'rally/lap/red-canyon/1'].map((key) => tab.scores(key))).toEqual([[1900], [36_882]]);
  expect(badges['rally/clean'].progress).toBe(1);
  expect(days['2026-12-25'].tries.pairs.score).toBe(8500);
  expect(tab.balance()).toBe(212);
  for (const { id } of history) await expectToHold(tab.loadReplay(id));
}

test('a link to each game opens', async () => {
  const runs = links.map((link) => readLink(link));
  expect(runs.map(({ game }) => game)).toEqual(Object.keys(SCORES));
  for (const run of runs) await expectToHold(run);
});

test('each of its routes leads where it did', () => {
  const pages = ['daily', 'records', 'badges', 'store', 'settings'];
  expect(pages.map((page) => parseRoute(`#/${page}`).page)).toEqual(pages);
  for (const id of Object.keys(SCORES)) {
    expect(parseRoute(`#/${id}?seed=7&demo=1`)).toMatchObject({ page: 'game', game: { id }, seed: 7, demo: true });
    expect(parseRoute(`#/daily/${id}`)).toMatchObject({ page: 'daily-round', game: { id } });
  }
  for (const [id, query] of rowsOf('labels.tsv'))
    expect(parseRoute(`#/${id}?${query}`)).toMatchObject({ game: { id }, options: optionsIn(query) });
});

test('each of its settings is still heeded', async () => {
  const chosen = {
    nickname: 'Kid',
    muted: true,
    music: 0,
    effects: 0.5,
    autoAccelerate: 'always',
    rumble: false,
    deadZone: 0.05,
    sensitivity: 2,
    speed: 50,
    quality: 'medium',
    reduceMotion: true,
    largeText: true,
    hat: 'hat/toque',
    paint: 'paint/sky',
    cardBack: 'cardBack/denim',
  };
  const settings = Object.fromEntries(Object.entries(chosen).map(([name, value]) => [name, { value, at: 1 }]));
  const { profile } = JSON.parse(sample('export.json'));
  newStorage({ holding: { 'sundown:profile': JSON.stringify({ ...profile, settings }) } });
  expect((await openTab()).settings.value).toMatchObject(chosen);
});

test('a run file opens, with its ghost', async () => {
  const { ghostOf } = await import('../games/rally/rules/world/ghost.ts');
  const run = readRunFile(sample('run.json'));
  await expectToHold(run);
  expect(ghostOf(run.result.trial).duration).toBe(SCORES.rally);
});

test('an export imports whole', async () => {
  newStorage();
  const tab = await openTab();
  tab.importProfile(sample('export.json'));
  await expectWhole(tab);
});

test('a browser’s storage opens whole, with its half-played board', async () => {
  await expectWhole(await openStorage('storage.json'));
  const { savedGames } = await import('../profile/saves/saved-games.ts');
  const [saved] = savedGames(findGame('pairs'));
  expect([saved.options.size, saved.actions.filter(({ type }) => type >= 0).length]).toEqual(['easy', 4]);
});

// Among them: pauses after a draw, a stall, a peek, a continued board, mashed drifts, dynamite and a slower speed.
describe('a player of every mode', () => {
  const messages = sample('every-mode/links.txt').toString().trim().split('\n');
  const exported = JSON.parse(sample('every-mode/export.json'));
  const { history, boards, badges, tallies, owned, days, settings } = exported.profile;

  async function expectAll(tab) {
    expect(tab.saveTrouble.value).toBeUndefined();
    expect(tab.profile.value).toMatchObject({ badges, tallies, owned, days, settings });
    expect(withLabels(tab.profile.value)).toMatchObject({ history, boards });
    expect(tab.balance()).toBe(433);
    for (const { id } of history) expect(tab.packedReplay(id)).toBe(exported.runs[id]);
  }

  test('has played them all', () => {
    const released = { 'quick-draw': 3, rally: 4, pairs: 3 };
    for (const [game, count] of Object.entries(released))
      expect(new Set(history.filter((entry) => entry.game === game).map(({ mode }) => mode)).size).toBe(count);
  });

  test.each(history.map((entry, index) => [entry.label, entry, messages[index]]))(
    'has a link and a replay of %s that are confirmed',
    async (_, { id, score }, message) => {
      const run = readLink(message);
      expect(run).toEqual((await openStorage('every-mode/storage.json')).loadReplay(id));
      expect(await judge(run)).toMatchObject({ status: 'confirmed', score });
    },
  );

  test('keeps everything in the browser', async () => expectAll(await openStorage('every-mode/storage.json')));

  test('continues both half-played boards, to scores that are confirmed', async () => {
    vi.stubGlobal('navigator', {});
    fillStorage('every-mode/storage.json');
    const tab = await openRunnerTab();
    const game = await withRules(findGame('pairs'));
    const plan = { game, options: completeOptions(game, {}) };
    const boards = tab.savedFor(plan);
    expect(boards.map(({ info }) => info.daily)).toEqual(expect.arrayContaining(['2026-12-25', undefined]));
    for (const saved of boards) {
      const attempt = tab.createAttempt(plan, saved.seed, saved);
      const { table } = attempt.play.simulation;
      if (!saved.info.daily) expect([table.state.found, table.state.ledger.total]).toEqual([4, 725]);
      expect(attempt.canHandOver).toBe(false);
      attempt.start(0);
      for (let now = 0; !table.state.result; attempt.feed.session.frame((now += 500))) {
        const left = pairsOn(table).find(([place]) => !hasComponent(table.world, cardsOn(table)[place], table.Matched));
        if (now >= 1000) for (const value of left) attempt.play.send({ player: 0, type: ActionType.pick, value }, now);
      }
      const { run, earnings } = attempt.finish(table.state.result);
      expect(await judge(run)).toMatchObject({ status: 'confirmed', score: earnings.score, run: { rulesVersion: 1 } });
    }
    expect(tab.profile.value.days['2026-12-25'].tries.pairs.score).toBeGreaterThan(0);
    expect(tab.savedFor(plan)).toEqual([]);
  });

  test('keeps everything through an export', async () => {
    newStorage();
    const tab = await openTab();
    tab.importProfile(sample('every-mode/export.json'));
    await expectAll(tab);
  });
});
