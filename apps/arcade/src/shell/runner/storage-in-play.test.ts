import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { STEP } from '../../games/contract.ts';
import { rally } from '../../games/rally/testing/game.ts';
import { finishRun } from '../../play/finish-run.ts';
import { newStorage } from '../../profile/testing/browser.ts';
import { veteranProfile } from '../../profile/testing/veteran.ts';
import { judge } from '../../runs/judging/judge.ts';
import { runOf } from '../../testing/runs.ts';
import { openRunnerTab } from './testing/tab.ts';

const PROFILE = 'sundown:profile';
const LAP_BOARD = 'rally/lap/red-canyon/1';
const { options, seed, actions } = runOf('rally', { mode: 'trial', track: 'red-canyon' });
const plan = { game: rally, options };

let disk;
beforeEach(() => {
  disk = newStorage();
  vi.stubGlobal('navigator', {});
});
afterEach(() => vi.unstubAllGlobals());

/** A tab in a time trial, which `driveLap` plays up to the very frame that ends a lap. */
async function startTrial() {
  const tab = await openRunnerTab();
  const attempt = tab.createAttempt(plan, seed);
  const { session } = attempt.feed;
  attempt.start(0);
  tab.setInPlay(true);

  function driveLap() {
    for (let lap; ;) {
      const [from, to] = [session.time, session.time + 2 * STEP];
      for (const press of actions) if (press.at > from && press.at <= to) session.send(press, press.at);
      const events = session.frame(to);
      attempt.saveFeats(events);
      attempt.saver.saveNews();
      if ((lap = events.find(({ type }) => type === 'lap'))) return lap.lapTime;
    }
  }
  return { ...tab, attempt, driveLap };
}

const amendmentsStored = () => [...disk.items.keys()].filter((key) => key.includes('amendment'));

async function expectRecordWithRun(lap) {
  const tab = await openRunnerTab();
  const [{ id, score }] = tab.profile.value.boards[LAP_BOARD].entries;
  const { status, run } = await judge(await finishRun(rally, tab.loadReplay(id)));
  expect([score, status]).toEqual([lap, 'confirmed']);
  expect(run.result.races[0].rows[0].laps).toContain(lap);
}

test('with ten years in the profile, two laps, Mute and a busy second tab read and write 4,000 letters at most at a time', async () => {
  disk.items.set(PROFILE, veteranProfile(1100, 3650));
  const other = await openRunnerTab();
  const tab = await startTrial();
  other.finish(100);

  const [writes, reads] = [vi.spyOn(localStorage, 'setItem'), vi.spyOn(localStorage, 'getItem')];
  tab.followOtherTabs();
  const best = Math.min(tab.driveLap(), tab.driveLap());
  tab.changeSettings({ muted: true });
  const texts = [...writes.mock.calls.map(([, text]) => text), ...reads.mock.results.map(({ value }) => value ?? '')];
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThan(4000);
  expect([tab.scores(LAP_BOARD), tab.settings.value.muted]).toEqual([[best], true]);

  tab.setInPlay(false);
  const { boards, settings, history } = JSON.parse(disk.items.get(PROFILE));
  expect([boards[LAP_BOARD].entries[0].score, settings.muted.value, history.length]).toEqual([best, true, 1101]);
  expect(amendmentsStored()).toEqual([]);
});

describe('a lap record has its run', () => {
  const savedGames = () => import('../../profile/saves/saved-games.ts');

  test('once the game is paused', async () => {
    const { driveLap, attempt } = await startTrial();
    const lap = driveLap();
    attempt.saver.saveAll();
    await expectRecordWithRun(lap);
  });

  test('though the page is killed in that frame', async () => {
    const lap = (await startTrial()).driveLap();
    await openRunnerTab();
    (await savedGames()).rescueRecordRuns();
    await expectRecordWithRun(lap);
  });

  test('though a tab that was open before then gives the game up', async () => {
    const other = await openRunnerTab();
    const { discard } = await savedGames();
    const lap = (await startTrial()).driveLap();
    other.followOtherTabs();
    other.savedFor(plan).forEach(discard);
    await expectRecordWithRun(lap);
  });
});

describe('a setting that is changed in play', () => {
  async function muteInPlay() {
    const tab = await openRunnerTab();
    tab.setInPlay(true);
    tab.changeSettings({ muted: true });
    return tab;
  }

  test('outlasts a killed page, beside what another tab stores', async () => {
    const other = await openRunnerTab();
    await muteInPlay();
    other.changeSettings({ music: 0.5 });
    expect(amendmentsStored()).toEqual([]);
    expect((await openRunnerTab()).settings.value).toMatchObject({ muted: true, music: 0.5 });
  });

  test('gives way to a later change in another tab', async () => {
    const tab = await muteInPlay();
    (await openRunnerTab()).changeSettings({ muted: false });
    tab.setInPlay(false);
    expect((await openRunnerTab()).settings.value.muted).toBe(false);
  });

  test('brings nothing back after another tab has erased everything', async () => {
    const tab = await muteInPlay();
    (await openRunnerTab()).eraseProfile();
    tab.changeSettings({ nickname: 'Kid' });
    expect((await openRunnerTab()).profile.value.settings).toEqual({});
  });

  test('is said to be unsaved in a full store, and is saved once there is room', async () => {
    disk.quota = 0;
    const tab = await muteInPlay();
    expect([tab.settings.value.muted, tab.warning()]).toEqual([true, expect.stringMatching(/storage is full/)]);
    disk.quota = Infinity;
    tab.setInPlay(false);
    expect([(await openRunnerTab()).settings.value.muted, tab.warning()]).toEqual([true, undefined]);
  });

  test.each(['{"version":3}', '{"vers'])('leaves alone the amendment %s', async (text) => {
    disk.items.set('sundown:amendment:other', text);
    (await muteInPlay()).setInPlay(false);
    expect(amendmentsStored()).toEqual(['sundown:amendment:other']);
  });
});
