// The files in v1 were saved by the arcade in Chromium. They must open for good, so they are never made again.
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { findGame } from '../games/index.ts';
import { newStorage, openTab } from '../profile/testing/browser.ts';
import { readRunFile } from '../runs/file.ts';
import { judge } from '../runs/judge.ts';
import { readLink } from '../runs/link.ts';

const sample = (name) => readFileSync(new URL(`v1/${name}`, import.meta.url));
const links = sample('links.txt').toString().trim().split('\n');
const SCORES = { 'quick-draw': 1900, pairs: 8500, rally: 112_072 };

afterEach(() => vi.unstubAllGlobals());

/** A change to the rules without a new version makes these runs look edited. */
async function expectToHold(run) {
  const game = findGame(run.game);
  const isCurrent = run.rulesVersion === game.rulesVersion && !game.isOutdated?.(run.result);
  expect(run.player).toBe('牛仔 Kid');
  expect(await judge(run)).toMatchObject({ status: isCurrent ? 'confirmed' : 'unchecked', score: SCORES[run.game] });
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

test('a run file opens, with its ghost', async () => {
  const { ghostOf } = await import('../games/rally/rules/ghost.ts');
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
  const { items } = newStorage();
  for (const [key, text] of Object.entries(JSON.parse(sample('storage.json')))) items.set(key, text);
  await expectWhole(await openTab());
  const { loadProgress } = await import('../profile/progress.ts');
  const saved = loadProgress({ ...findGame('pairs'), rulesVersion: 1 });
  expect([saved.options.size, saved.actions.filter(({ type }) => type >= 0).length]).toEqual(['easy', 4]);
});
