import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newStorage, openTab } from '../../../profile/testing/browser.ts';
import { runOf } from '../../../testing/runs.ts';

const toasts = vi.hoisted(() => []);
vi.mock('../../widgets/toasts.tsx', () => ({ toast: (toast) => toasts.push(toast), toastBadges() {} }));

const run = runOf('bottle-alley', { players: '2' }, 7, '');
const finishedIn = (seats) => new Map([['match', { run, seats, names: ['Bo', 'Ann'] }]]);

beforeEach(() => {
  newStorage();
  toasts.length = 0;
});
afterEach(() => vi.unstubAllGlobals());

async function openRoom(matches = new Map()) {
  const tab = await openTab();
  const { signal } = await import('@preact/signals');
  const kept = await import('./kept-runs.ts');
  const finished = signal(matches);
  kept.keepRuns({ finished, games: tab.GAMES });
  return { ...tab, ...kept, finished };
}

test('a game is stored with its player’s seat and name, pays, and sets no record', async () => {
  const tab = await openRoom();
  tab.finished.value = finishedIn([1]);
  expect(tab.loadReplay('match')).toMatchObject({ seat: 1, player: 'Ann', result: run.result });
  expect(tab.balance()).toBeGreaterThan(0);
  expect(tab.profile.value.boards).toEqual({});
});

test('one that is sent again, also after a reload, counts once', async () => {
  const tab = await openRoom(finishedIn([1]));
  const paid = tab.balance();
  tab.finished.value = finishedIn([1]);
  const reloaded = await openRoom(finishedIn([1]));
  expect([reloaded.balance(), reloaded.profile.value.history.length, toasts.length]).toEqual([paid, 1, 1]);
});

test('a watcher gets nothing', async () => {
  const tab = await openRoom(finishedIn([]));
  expect([tab.balance(), tab.profile.value.history, toasts]).toEqual([0, [], []]);
});

test('a player who leaves the game’s page before its results is told then', async () => {
  const tab = await openRoom();
  tab.matchOnScreen.value = 'match';
  tab.finished.value = finishedIn([0]);
  expect(toasts).toEqual([]);
  tab.matchOnScreen.value = undefined;
  expect(toasts).toMatchObject([{ title: 'Your game counted' }]);
});
