// Saved by the arcade in Chromium: version 2 of the profile, and of the first three games' rules. It is never made again.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withRules } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { completeOptions } from '../games/options.ts';
import { finishRun } from '../play/finish-run.ts';
import { newStorage } from '../profile/testing/browser.ts';
import { judge } from '../runs/judging/judge.ts';
import { openRunnerTab } from '../shell/runner/testing/tab.ts';

const stored = JSON.parse(readFileSync(new URL('v2/storage.json', import.meta.url), 'utf8'));
const profile = JSON.parse(stored['sundown:profile']);
let tab;

beforeEach(async () => {
  newStorage({ holding: stored });
  tab = await openRunnerTab();
});
afterEach(() => vi.unstubAllGlobals());

async function continued(id) {
  const game = await withRules(findGame(id));
  const plan = { game, options: completeOptions(game, {}) };
  const [saved] = tab.savedFor(plan);
  return tab.createAttempt(plan, saved.seed, saved).feed.confirmed;
}

test('the profile opens whole, and each of its replays is confirmed', async () => {
  const { history, boards, badges, tallies } = profile;
  expect(tab.profile.value).toMatchObject({ history, boards, badges, tallies });
  expect(history).toHaveLength(9);
  for (const { id, game, score } of history)
    expect(await judge(tab.loadReplay(id)), game).toMatchObject({ status: 'confirmed', score });
});

test('a lap record of a game that was never finished can be watched', async () => {
  const [{ id, score }] = profile.boards['rally/lap/dune-flats/1'].entries;
  const { status, run } = await judge(await finishRun(findGame('rally'), tab.loadReplay(id)));
  expect([status, run.result.races[0].rows[0].laps]).toEqual(['confirmed', [score]]);
});

test('a board that was quit goes on after its picks', async () => {
  const picks = (await continued('pairs')).actions.filter(({ type }) => type === 0);
  expect(picks.map(({ value }) => value)).toEqual([0, 1]);
});

test('a race whose page was killed goes on from the last page of its journal', async () => {
  const pages = Object.keys(stored).filter((key) => key.startsWith('sundown:journal:'));
  const { from, rows, steps } = JSON.parse(stored[pages.sort().at(-1)]);
  const game = await continued('rally');
  expect([game.steps, game.actions.length]).toEqual([steps, from + rows.length]);
});
