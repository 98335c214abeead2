// dailies.tsv was written by the first release's own code. Its 60 days in a row hold every combination of rounds.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { applicableOptions } from '../games/options.ts';
import { newStorage, openTab } from '../profile/testing/browser.ts';
import { bytesOf } from '../testing/runs.ts';
import { optionsIn, rowsOf } from './testing/read.ts';

const CATALOGUE = '../games/catalogue.ts';
const RELEASED = ['quick-draw', 'rally', 'pairs'];

afterEach(() => {
  vi.doUnmock(CATALOGUE);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** From now on, a new tab has another game, first in the lobby, and another track, first in its list. */
function growArcade() {
  vi.doMock(CATALOGUE, async (original) => {
    const games = await original();
    const withTrack = (spec) =>
      spec.key === 'track' ? { ...spec, choices: [{ value: 'salt-lake' }, ...spec.choices] } : spec;
    return {
      ...games,
      rally: { ...games.rally, options: games.rally.options.map(withTrack) },
      horseshoes: { ...games.pairs, id: 'horseshoes', order: 0, badges: [] },
    };
  });
}

async function expectReleasedRounds() {
  newStorage();
  const { DAILY_GAMES, dailyRound } = await openTab();
  const rows = rowsOf('dailies.tsv');
  const rounds = [...new Set(rows.map(([date]) => date))].flatMap((date) =>
    DAILY_GAMES.map((game) => {
      const { options, seed } = dailyRound(game, date);
      return [date, game.id, applicableOptions(game, options), seed];
    }),
  );
  // A race was for one player, and not mirrored, before it had options to say so.
  const alone = (options) => (options.mode === 'race' ? { ...options, players: '1', mirror: 'off' } : options);
  expect(rounds).toEqual(rows.map(([date, game, query, seed]) => [date, game, alone(optionsIn(query)), Number(seed)]));
}

test('every date has the rounds and seeds of the first release', () => expectReleasedRounds());

describe('a new game and a new track', () => {
  async function openGrownTab() {
    growArcade();
    const tab = await openTab();
    expect(tab.GAMES[0].id).toBe('horseshoes');
    return tab;
  }

  function playDaily(tab, date, ids) {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T12:00`) });
    for (const id of ids) tab.finish(10, { id, daily: date, firstTry: true, ranked: false });
  }

  test('change no date’s rounds', async () => {
    growArcade();
    await expectReleasedRounds();
  });

  test('leave a day complete, let one that was begun be completed, and keep the streak', async () => {
    newStorage();
    const before = await openTab();
    playDaily(before, '2026-03-10', RELEASED);
    playDaily(before, '2026-03-11', RELEASED.slice(0, 2));
    const file = bytesOf(before.exportProfile());

    const tab = await openGrownTab();
    tab.importProfile(file);
    playDaily(tab, '2026-03-11', RELEASED.slice(2));
    expect(Object.values(tab.profile.value.days).map(({ paid }) => paid)).toEqual([true, true]);
    expect(tab.dailyStreak(tab.profile.value, Date.now())).toBe(2);
  });

  test('leave the badge for trying the games one game away, and then held', async () => {
    newStorage();
    const before = await openTab();
    for (const id of RELEASED.slice(0, 2)) before.finish(10, { id });
    const tab = await openGrownTab();
    expect(tab.finish(10, { id: RELEASED[2] }).badges.map(({ id }) => id)).toEqual(['tour']);
    expect((await openTab()).profile.value.badges['town/tour'].progress).toBe(1);
  });
});
