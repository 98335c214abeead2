// Saved by the arcade in Chromium, under version 2 of each game's rules. It must open for good, so it is never made again.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withRules } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { completeOptions } from '../games/options.ts';
import { newStorage } from '../profile/testing/browser.ts';
import { judge } from '../runs/judging/judge.ts';
import { finishRun } from '../play/finish-run.ts';
import { openRunnerTab } from '../shell/runner/testing/tab.ts';

const stored = JSON.parse(readFileSync(new URL('rules-2/storage.json', import.meta.url), 'utf8'));
const { history, boards } = JSON.parse(stored['sundown:profile']);
let tab;

beforeEach(async () => {
  const { items } = newStorage();
  for (const [key, text] of Object.entries(stored)) items.set(key, text);
  tab = await openRunnerTab();
});
afterEach(() => vi.unstubAllGlobals());

async function continued(id) {
  const game = await withRules(findGame(id));
  const plan = { game, options: completeOptions(game, {}) };
  const [saved] = tab.savedFor(plan);
  return tab.createAttempt(plan, saved.seed, saved).session;
}

test.each(history)('the replay of $label is confirmed', async ({ id, score }) => {
  expect(await judge(tab.loadReplay(id))).toMatchObject({ status: 'confirmed', score, run: { rulesVersion: 2 } });
});

test('a lap record of a game that was never finished can be watched', async () => {
  const [{ id, score }] = boards['rally/lap/dune-flats/1'].entries;
  const { status, run } = await judge(await finishRun(findGame('rally'), tab.loadReplay(id)));
  expect([status, run.result.races[0].rows[0].laps]).toEqual(['confirmed', [score]]);
});

test('a board that was quit goes on after its picks', async () => {
  const picks = (await continued('pairs')).actions.filter(({ type }) => type === 0);
  expect(picks.map(({ value }) => value)).toEqual([0, 1]);
});

test('a race whose page was killed goes on from the last page of its journal', async () => {
  const { from, rows, steps } = JSON.parse(stored['sundown:journal:oc3ct31bfy683:2']);
  const session = await continued('rally');
  expect([session.steps, session.actions.length]).toEqual([steps, from + rows.length]);
});
