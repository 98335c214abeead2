// Saved by the arcade in Chromium: format 1 of a games night, paused in its fourth game. It is never made again.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { standingsOf } from '../night/standings.ts';
import { newStorage } from '../profile/testing/browser.ts';
import { savedRound } from '../shell/night/actions.ts';
import { readNight } from '../shell/night/stored-night.ts';

const KEY = 'sundown:progress:night';
const stored = JSON.parse(readFileSync(new URL('v2/night.json', import.meta.url), 'utf8'));
const sample = JSON.parse(stored[KEY]);
let items;

beforeEach(() => {
  ({ items } = newStorage({ holding: stored }));
});
afterEach(() => vi.unstubAllGlobals());

test('the night opens whole, with its points and the race that was under way', () => {
  const night = readNight();
  expect(night).toEqual(sample);
  expect(standingsOf(night).map(({ points }) => points)).toEqual([3 + 2 + 7, 5 + 5 + 7 + 3, 3 + 3 + 7, 30, 21]);
  expect(savedRound(night)).toMatchObject({ game: 'rally', seats: night.players.map(({ seat }) => seat) });
});

test.each([
  ['cut short', stored[KEY].slice(0, -9)],
  ['of a newer format', { format: 2 }],
  ['with a game that this release lacks', { next: { game: 'horseshoes', options: {} } }],
  ['with an option that its game lacks', { next: { game: 'rally', options: { track: 'moon' } } }],
  ['with a game for fewer', { next: { game: 'rally', options: { mode: 'trial' } } }],
  ['with one player', { players: sample.players.slice(0, 1) }],
  ['with one character twice', { players: [sample.players[0], { ...sample.players[0], id: 'twin' }] }],
])('a night that is %s is not opened, and stays stored', (_, damage) => {
  const text = typeof damage === 'string' ? damage : JSON.stringify({ ...sample, ...damage });
  items.set(KEY, text);
  expect([readNight(), items.get(KEY)]).toEqual([undefined, text]);
});
