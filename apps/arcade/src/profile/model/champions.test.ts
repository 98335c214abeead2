// What the town remembers: its champions and its cups.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bytesOf } from '../../testing/runs.ts';
import { newStorage, openTab } from '../testing/browser.ts';
import { championsByNight, recordChampion } from './champions.ts';
import { cupsWon } from './cups.ts';
import { emptyProfile, KEPT, readProfile } from './schema.ts';

afterEach(() => vi.unstubAllGlobals());

const win = (night, date, name = 'Ann', character = 'ruby') => ({
  night,
  date,
  name,
  character,
  isComputer: false,
  points: 20,
  players: 4,
});

function profileWith(...champions) {
  const profile = emptyProfile();
  for (const champion of champions) recordChampion(profile, champion);
  return profile;
}

describe('champions', () => {
  test('a night that is recorded again, later, keeps its date, and a shared win keeps everyone', () => {
    const [ann, bo, next] = [win('a', 1), win('a', 2, 'Bo', 'gus'), win('b', 3)];
    expect(championsByNight(profileWith(ann, bo, next, win('a', 9)))).toEqual([[next], [ann, bo]]);
  });

  test('the oldest make way', () => {
    const { champions } = profileWith(...Array.from({ length: KEPT.champions + 1 }, (_, day) => win(`n${day}`, day)));
    expect([champions.length, champions[0].night]).toEqual([KEPT.champions, 'n1']);
  });

  test.each([{ points: -1 }, { name: 7 }, { character: '<b>' }, { players: 0 }, { date: 1e17 }])(
    'one with %o is refused',
    (fault) => {
      const stored = { ...emptyProfile(), champions: [{ ...win('a', 1), ...fault }] };
      expect(() => readProfile(stored, 'profile')).toThrow(
        expect.objectContaining({ code: expect.stringMatching(/^field/) }),
      );
    },
  );

  test('with the cups, they are exported, merged once, and erased', async () => {
    newStorage();
    const other = await openTab();
    other.updateProfile((draft) => Object.assign(draft, { champions: [win('a', 1)], cups: ['hard'] }));
    const file = bytesOf(other.exportProfile());
    newStorage();
    const tab = await openTab();
    tab.updateProfile((draft) => Object.assign(draft, { champions: [win('b', 2)], cups: ['easy'] }));
    tab.importProfile(file);
    tab.importProfile(file);
    expect(tab.profile.value).toMatchObject({ champions: [win('a', 1), win('b', 2)], cups: ['easy', 'hard'] });
    tab.eraseProfile();
    expect((await openTab()).profile.value).toMatchObject({ champions: [], cups: [] });
  });
});

describe('cups', () => {
  const cup = (level, cupWins) => ({ game: 'rally', options: { mode: 'cup', level }, stats: { cupWins } });
  const earned = { progress: 1, date: 1 };

  test.each([
    [{ history: [cup('hard', 0), cup('normal', 1)], badges: { 'rally/cup': earned } }, ['normal']],
    [{ badges: { 'rally/cup': earned } }, ['easy']],
    [{ badges: { 'rally/cup': earned, 'rally/outlaws': earned } }, ['hard']],
    [{ history: [cup('easy', 0)] }, []],
  ])('an older profile shows just those that it proves: %#', (older, levels) => {
    expect(cupsWon({ ...emptyProfile(), ...older })).toEqual(levels);
  });

  test('one stays when the history has forgotten it', async () => {
    newStorage();
    const tab = await openTab();
    const old = { ...cup('normal', 1), mode: 'cup', speed: 100, date: 1 };
    const lost = Array.from({ length: KEPT.history - 1 }, (_, index) => ({
      ...old,
      id: `l${index}`,
      order: 2,
      stats: {},
    }));
    tab.updateProfile((draft) => (draft.history = [{ ...old, id: 'won', order: 1 }, ...lost]));
    tab.finish(1, { id: 'rally', mode: 'cup' });
    expect([tab.hasResult('won'), cupsWon(tab.profile.value)]).toEqual([false, ['normal']]);
  });
});
