import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { rally } from '../games/rally/index.ts';
import { ring } from '../games/rally/testing/codes.ts';
import { bytesOf, runOf } from '../testing/runs.ts';
import { newStorage, openTab } from './testing/browser.ts';

beforeEach(() => void newStorage());
afterEach(() => vi.unstubAllGlobals());

const trial = runOf('rally', { mode: 'trial', track: ring() });
const labelOf = (code) => rally.customTracks.labelOf(code);
const codesIn = (tab) => tab.yourTracks.value.map(({ code }) => code);
let games = 0;

/** Books a time trial that took this long. */
function finish(tab, track, time) {
  const [race] = trial.result.races;
  const rows = [{ ...race.rows[0], time, laps: [time / 4, time / 4, time / 2] }];
  const result = { ...trial.result, races: [{ ...race, track: labelOf(track).key, rows }] };
  const run = { ...trial, options: { ...trial.options, track }, result };
  return tab.saveResult({ id: `game${++games}`, game: rally, run, ranked: true, firstTry: false });
}

describe('records on a player’s track', () => {
  test('E3: follow its driving, and not its name', async () => {
    const tab = await openTab();
    const recordOf = (track, time) => finish(tab, track, time).ranking.record;
    expect(recordOf(ring(), 40_000)).toBe('first');
    expect(recordOf(ring({ size: 1 }), 44_000), 'a moved corner').toBe('first');
    expect(recordOf(ring(), 42_000), 'moved back').toBe('short');
    expect(recordOf(ring({ name: '<b>New' }), 36_000), 'renamed').toBe('beaten');
    expect(recordOf(ring({ name: '<b>New', size: 9 }), 48_000), 'another of that name').toBe('first');

    const { boards, history } = (await openTab()).profile.value;
    const key = `rally/trial/${labelOf(ring()).key}/1`;
    expect(tab.scores(key)).toEqual([36_000, 40_000, 42_000]);
    expect(tab.describeBoard(key, boards[key].trackName)).toBe('Time trial · <b>New');
    expect(tab.describeEntry(history[0])).toBe('Time trial · Mustang · Ring');
    expect(tab.loadReplay(boards[key].entries[0].id).options.track).toBe(ring({ name: '<b>New' }));
  });

  test('earn no badge of the game, and no coins but for the time played', async () => {
    const tab = await openTab();
    const [first, record] = [48_000, 40_000].map((time) => finish(tab, ring(), time));
    // 5 for a game, and 10 a minute.
    expect([record.ranking.record, record.coins]).toEqual(['beaten', 5 + Math.floor((trial.steps * 8) / 6000)]);
    expect(Object.keys(tab.profile.value.badges).filter((key) => key.startsWith('rally/'))).toEqual([]);
    expect(first.feats).toHaveLength(1);
  });

  test('are kept for the last 100 boards, and push out no other', async () => {
    const tab = await openTab();
    tab.finish(7);
    const board = (date) => ({
      wins: 'lowest',
      unit: 'time',
      trackName: '',
      entries: [{ id: 'x', score: 1, date, name: '' }],
    });
    tab.updateProfile(({ boards }) => {
      for (let date = 0; date < 100; date++) boards[`rally/lap/custom-${date}/1`] = board(date);
    });
    finish(tab, ring(), 40_000);
    const keys = Object.keys((await openTab()).profile.value.boards);
    expect(keys.filter((key) => key.includes('custom-'))).toHaveLength(100);
    expect([0, 1, 2].map((date) => keys.includes(`rally/lap/custom-${date}/1`))).toEqual([false, false, true]);
    expect(tab.scores()).toEqual([7]);
  });
});

describe('your tracks', () => {
  const remember = (tab, code) => tab.rememberTrack(labelOf(code).key, code);

  test('are every draft, and the last twelve that were opened, each once', async () => {
    const tab = await openTab();
    const [draft, ...opened] = Array.from({ length: 14 }, (_, size) => ring({ size }));
    tab.saveDraft('mine', draft);
    for (const code of [...opened, draft, opened[5]]) remember(tab, code);
    const others = opened.slice(1).filter((code) => code !== opened[5]);
    expect(codesIn(await openTab())).toEqual([opened[5], ...others.toReversed(), draft]);
  });

  test('take no more than 50 drafts, and those can still be changed', async () => {
    const tab = await openTab();
    for (let count = 0; count < 50; count++) tab.saveDraft(`draft${count}`, ring());
    expect(() => tab.saveDraft('more', ring())).toThrow('You have 50 drafts');
    tab.saveDraft('draft0', ring({ size: 1 }));
    expect(codesIn(tab)).toEqual([ring({ size: 1 }), ...Array(49).fill(ring())]);
  });

  test('are the same in two tabs, where one that was removed stays so until it is imported', async () => {
    const [one, other] = [await openTab(), await openTab()];
    one.saveDraft('a', ring());
    other.saveDraft('b', ring({ size: 1 }));
    const backup = bytesOf(one.exportProfile());
    one.removeTrack('a');
    other.saveDraft('b', ring({ size: 2 }));
    expect(codesIn(other)).toEqual([ring({ size: 2 })]);

    const afterRemoval = bytesOf(other.exportProfile());
    other.importProfile(backup);
    other.importProfile(afterRemoval);
    expect(codesIn(other).toSorted()).toEqual([ring(), ring({ size: 2 })].toSorted());
    expect(() => other.importProfile(bytesOf('{"format":1,"corners":[]}'))).toThrow('a track, not a profile');
  });
});
