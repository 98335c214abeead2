// labels.tsv and boards.tsv were written by the first release's own code, for every choice of options that it offered.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { describeBoard, describeEntry, titleOf } from '../profile/describe.ts';
import { readProfile } from '../profile/model/schema.ts';
import { newStorage, openTab } from '../profile/testing/browser.ts';
import { withLabels } from '../profile/testing/version-1.ts';
import { bytesOf } from '../testing/runs.ts';
import { optionsIn, rowsOf, sample } from './testing/read.ts';

afterEach(() => vi.unstubAllGlobals());

const KEY = 'sundown:profile';
const oldStorage = JSON.parse(sample('every-mode/storage.json'));
const old = JSON.parse(oldStorage[KEY]);

const entryOf = (game, mode, label) => ({ id: 'old', game, mode, label, score: 5, stats: {}, date: 1, order: 1 });
const migrated = (...history) => readProfile({ ...old, history }, 'profile').history;

const fillStorage = () => newStorage({ holding: oldStorage });

test.each([
  [100, ''],
  [75, ' · 75% speed'],
  [50, ' · 50% speed'],
])('every label of the first release gives its options at speed %i, and reads as it did', (speed, suffix) => {
  const rows = rowsOf('labels.tsv');
  const entries = migrated(...rows.map(([game, query, label]) => entryOf(game, optionsIn(query).mode, label + suffix)));
  expect(entries.map((entry) => [entry.options, entry.speed, entry.oldLabel, describeEntry(entry)])).toEqual(
    rows.map(([, query, label]) => [optionsIn(query), speed, undefined, label + suffix]),
  );
});

test('every board of the first release is named as it was', () => {
  const rows = rowsOf('boards.tsv');
  expect(rows.map(([key]) => [key, describeBoard(key)])).toEqual(rows);
  expect(describeBoard('pairs/solo/easy@50')).toBe('Solo · Easy · 50% speed');
});

test.each([
  ['storage.json', (data) => JSON.parse(data[KEY])],
  ['every-mode/storage.json', (data) => JSON.parse(data[KEY])],
  ['export.json', (data) => data.profile],
  ['export-clock-ahead.json', (data) => data.profile],
  ['every-mode/export.json', (data) => data.profile],
])('the profile in %s loses nothing, and stores no label', (name, profileIn) => {
  const before = profileIn(JSON.parse(sample(name)));
  const after = readProfile(before, 'profile');
  expect({ ...after, ...withLabels(after) }).toEqual({ ...before, version: 2, champions: [], cups: [], tracks: {} });
  expect(JSON.stringify(after)).not.toMatch(/"(label|oldLabel)"/);
});

test.each([
  ['pairs', 'solo', ''],
  ['pairs', 'solo', 'Solo · Gigantic'],
  ['pairs', 'solo', 'Solo · Easy · Person'],
  ['pairs', 'solo', 'Relaxed · Easy'],
  ['pairs', 'solo', 'Solo · constructor'],
  ['pairs', 'solo', 'ソロ · 50% speed'],
  ['pairs', 'blitz', 'Blitz'],
  ['horseshoes', 'solo', 'Solo · Far'],
])('in %s %s, the label “%s” cannot be read, and is kept through a second reading', (game, mode, label) => {
  const once = readProfile({ ...old, history: [entryOf(game, mode, label)] }, 'profile');
  const [entry] = readProfile(JSON.parse(JSON.stringify(once)), 'profile').history;
  expect([entry.options, entry.score, describeEntry(entry)]).toEqual([{ mode }, 5, label]);
});

test('a damaged entry is refused by name', () => {
  expect(() => migrated(entryOf('pairs', 'solo', 7))).toThrow('“history.0.options” is missing');
  expect(() => migrated(null)).toThrow('“history.0” is not valid');
});

test('a game, an option or a board that this release does not know is shown by its ids', () => {
  expect([
    titleOf('horseshoes'),
    describeEntry({ game: 'horseshoes', options: { mode: 'solo', pit: 'far' }, speed: 100 }),
    describeEntry({ game: 'pairs', options: { mode: 'solo', size: 'huge' }, speed: 75 }),
    describeBoard('horseshoes/solo/far@50'),
  ]).toEqual(['horseshoes', 'solo · far', 'Solo · huge · 75% speed', 'solo · far · 50% speed']);
});

describe('in a browser', () => {
  test('version 1 stays stored until the first change', async () => {
    const { items } = fillStorage();
    const tab = await openTab();
    expect(items.get(KEY)).toBe(oldStorage[KEY]);
    tab.changeSettings({ muted: true });
    const stored = JSON.parse(items.get(KEY));
    expect([stored.version, withLabels(stored)]).toEqual([2, { history: old.history, boards: old.boards }]);
  });

  test('what a tab of the first release stores meanwhile is merged in', async () => {
    const { items } = fillStorage();
    const tab = await openTab();
    tab.finish(40);
    items.set(KEY, JSON.stringify({ ...old, history: [entryOf('pairs', 'solo', 'Solo · Hard'), ...old.history] }));
    tab.finish(50);
    const { history } = (await openTab()).profile.value;
    expect([history.length, history[0].options]).toEqual([old.history.length + 3, { mode: 'solo', size: 'hard' }]);
  });

  test('a copy that was set aside imports', async () => {
    newStorage();
    const tab = await openTab();
    tab.importProfile(bytesOf(oldStorage[KEY]));
    expect(withLabels(tab.profile.value)).toEqual({ history: old.history, boards: old.boards });
  });

  test('a store with no room for version 2 keeps version 1 whole, and says so', async () => {
    const disk = newStorage();
    const { history } = old;
    disk.items.set(KEY, JSON.stringify({ ...old, history, boards: {} }));
    disk.quota = disk.size();
    const before = new Map(disk.items);
    const tab = await openTab();
    tab.changeSettings({ rumble: true });
    expect([disk.items, tab.warning()]).toEqual([before, expect.stringContaining('storage is full')]);
    expect(withLabels(JSON.parse(tab.exportProfile()).profile).history).toEqual(history);
  });

  test('a full store gives up replays to make room for version 2, and no score', async () => {
    const disk = fillStorage();
    disk.quota = disk.size();
    (await openTab()).changeSettings({ hat: 'x'.repeat(400) });
    expect(JSON.parse(disk.items.get(KEY)).version).toBe(2);
    expect(withLabels((await openTab()).profile.value)).toEqual({ history: old.history, boards: old.boards });
  });
});
