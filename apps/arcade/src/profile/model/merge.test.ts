// What must survive an import, a second tab and a wrong clock.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { bytesOf } from '../../testing/runs.ts';
import { newStorage, openTab } from '../testing/browser.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime('2027-02-01'));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const newBrowser = () => (newStorage(), openTab());
const good = (tab, id) => tab.GOODS.find((one) => one.id === id);

describe('two browsers that earned the same badges and spent them', () => {
  const badges = ['a', 'b', 'c'].map((id) => ({ id, needs: { score: { atLeast: 1 } } }));

  /** A game of 15 coins and three badges of 25 pay 90. */
  async function shopper(id) {
    const tab = await newBrowser();
    tab.finish(1, { badges });
    tab.buy(good(tab, id));
    return tab;
  }

  test('keep both purchases and the smaller purse, and the next game pays in full', async () => {
    const file = bytesOf((await shopper('hat/rancher')).exportProfile());
    const tab = await shopper('paint/sky');
    tab.importProfile(file);
    expect([tab.profile.value.owned, tab.balance()]).toEqual([['hat/rancher', 'paint/sky'], 90 - 80]);
    expect(tab.finish(1).coins).toBe(15);
    tab.importProfile(file);
    expect((await openTab()).balance()).toBe(25);
  });

  test('owe nothing for an import that an earlier release made', async () => {
    const { items } = newStorage();
    (await openTab()).finish(1);
    const stored = JSON.parse(items.get('sundown:profile'));
    items.set('sundown:profile', JSON.stringify({ ...stored, owned: ['paint/gold'] }));
    const tab = await openTab();
    expect([tab.balance(), tab.finish(1).coins]).toEqual([0, 15]);
  });
});

test('an import awards the badges that the two profiles earn together', async () => {
  const other = await newBrowser();
  const [first, ...rest] = other.GAMES.slice(0, 3);
  const pairs = other.GAMES.find(({ id }) => id === 'pairs');
  const hoarder = pairs.badges.find(({ needs }) => 'total.pairs' in needs);
  const half = { id: 'pairs', badges: [hoarder], stats: { pairs: hoarder.needs['total.pairs'].atLeast / 2 } };
  other.finish(1, { id: first.id });
  other.finish(1, half);
  const file = bytesOf(other.exportProfile());

  const tab = await newBrowser();
  for (const { id } of rest) tab.finish(1, id === 'pairs' ? half : { id });
  expect(tab.importProfile(file).map(({ id }) => id)).toEqual([hoarder.id, 'tour']);
  expect(tab.importProfile(file)).toEqual([]);
});

describe('a profile whose clock was once a year ahead', () => {
  const file = readFileSync(new URL('../../samples/v1/export-clock-ahead.json', import.meta.url));

  // Its games are dated 11 January 2027, and their order a year later.
  test.each(['2027-02-01', '2026-12-25'])('takes no newer game, replay or setting away on %s', async (date) => {
    vi.setSystemTime(date);
    const tab = await newBrowser();
    tab.changeSettings({ nickname: 'New' });
    for (let game = 0; game < 50; game++) tab.finish(100, { id: 'pairs' });
    const ours = tab.profile.value.history.map(({ id }) => id);
    tab.importProfile(file);
    const once = tab.profile.value;
    tab.importProfile(file);
    expect(tab.profile.value).toEqual(once);

    const later = await openTab();
    const ids = later.profile.value.history.map(({ id }) => id);
    const theirs = JSON.parse(file).profile.history.map(({ id }) => id);
    expect(ids).toEqual([...theirs.slice(-50), ...ours]);
    expect(ours.slice(-20).filter((id) => !later.packedReplay(id))).toEqual([]);
    expect(later.settings.value.nickname).toBe('New');
  });

  test('takes in the newer games and settings of another', async () => {
    const other = await newBrowser();
    other.changeSettings({ nickname: 'New' });
    other.finish(100, { id: 'pairs' });
    const newer = bytesOf(other.exportProfile());
    newStorage().items.set('sundown:profile', JSON.stringify(JSON.parse(file).profile));
    const [tab, stale] = [await openTab(), await openTab()];
    tab.importProfile(newer);
    stale.changeSettings({ muted: true });
    const { profile, settings } = await openTab();
    expect([profile.value.history.at(-1).score, settings.value.nickname]).toEqual([100, 'New']);
  });
});

test('a setting changed after the clock is put back holds against a tab that remembers the old one', async () => {
  const tab = await newBrowser();
  tab.changeSettings({ nickname: 'Old' });
  const stale = await openTab();
  vi.setSystemTime('2026-02-01');
  tab.changeSettings({ nickname: 'New' });
  stale.changeSettings({ muted: true });
  expect((await openTab()).settings.value.nickname).toBe('New');
});

test('two tabs on a full store count every game once there is room', async () => {
  const disk = newStorage();
  const first = await openTab();
  for (let game = 0; game < 3; game++) first.finish(1);
  const second = await openTab();
  disk.quota = 0;
  for (let game = 0; game < 5; game++) for (const tab of [first, second]) tab.finish(1);
  disk.quota = Infinity;
  for (const tab of [first, second]) tab.changeSettings({ muted: true });
  const later = await openTab();
  expect([later.profile.value.history.length, later.balance()]).toEqual([13, 13 * 15]);
});
