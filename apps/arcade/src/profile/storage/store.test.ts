import { afterEach, describe, expect, test, vi } from 'vitest';
import { newStorage, openTab } from '../testing/browser.ts';

afterEach(() => vi.unstubAllGlobals());

describe('two tabs', () => {
  test('lose neither a record nor a setting', async () => {
    newStorage();
    const [a, b] = [await openTab(), await openTab()];
    a.finish(100);
    b.changeSettings({ music: 0.25 });
    b.finish(200);
    a.changeSettings({ muted: true });

    const later = await openTab();
    expect(later.scores()).toEqual([200, 100]);
    expect(later.settings.value).toMatchObject({ music: 0.25, muted: true });
    // Two games of a minute at 5 + 10 each, and 15 for the record that was beaten.
    expect(later.balance()).toBe(45);
  });

  test('do not bring back what one of them erased', async () => {
    const disk = newStorage();
    const stale = await openTab();
    stale.finish(900);
    (await openTab()).eraseProfile();
    expect([...disk.items.keys()]).toEqual(['sundown:profile']);
    stale.finish(50);
    expect((await openTab()).scores()).toEqual([50]);
  });
});

describe('a store that takes nothing', () => {
  test('when full gives up old replays before a score, and keeps the record’s', async () => {
    const disk = newStorage();
    const tab = await openTab();
    for (const score of [500, 10, 20, 30, 40, 50]) tab.finish(score);
    disk.quota = disk.size();
    tab.finish(60);

    const later = await openTab();
    expect(later.scores()).toEqual([500, 60, 50, 40, 30, 20, 10]);
    expect(later.loadReplay(later.profile.value.history[0].id).result).toEqual({ score: 500 });
    expect(later.loadReplay(later.profile.value.history[1].id)).toBeUndefined();
    expect(tab.warning()).toBeUndefined();
  });

  test('when full gives up even a record’s replay before a score', async () => {
    const disk = newStorage();
    const tab = await openTab();
    tab.finish(500);
    disk.quota = disk.size();
    tab.changeSettings({ muted: true });
    expect((await openTab()).settings.value.muted).toBe(true);
    expect(Object.keys(JSON.parse(tab.exportProfile()).runs)).toHaveLength(1);
  });

  test('when full gives up old replays for a new record’s', async () => {
    const disk = newStorage();
    const tab = await openTab();
    for (let score = 10; score <= 100; score += 10) tab.finish(score);
    disk.quota = disk.size();
    tab.finish(999);
    const later = await openTab();
    expect(later.loadReplay(later.profile.value.history.at(-1).id).result).toEqual({ score: 999 });
  });

  test('gives up no replay in vain', async () => {
    const disk = newStorage();
    const tab = await openTab();
    tab.finish(500);
    disk.quota = disk.size();
    const before = new Map(disk.items);
    tab.changeSettings({ hat: 'x'.repeat(400), paint: 'x'.repeat(400) });
    expect(tab.warning()).toMatch(/storage is full/);
    expect(disk.items).toEqual(before);
  });

  test('is played on with a notice, can be exported, and saves once there is room', async () => {
    const disk = newStorage({ quota: 0 });
    const tab = await openTab();
    tab.finish(70);
    expect(tab.warning()).toMatch(/storage is full.*export/);
    const exported = JSON.parse(tab.exportProfile());
    expect(exported.profile.history).toHaveLength(1);
    expect(Object.keys(exported.runs)).toHaveLength(1);

    disk.quota = Infinity;
    tab.finish(80);
    expect(tab.warning()).toBeUndefined();
    expect((await openTab()).scores()).toEqual([80, 70]);
  });

  test('says at once that it is blocked', async () => {
    vi.stubGlobal('localStorage', null);
    const tab = await openTab();
    expect(tab.warning()).toMatch(/blocks storage/);
    tab.finish(70);
    expect(tab.scores()).toEqual([70]);
  });
});

describe('a save that cannot be read', () => {
  async function savedText(disk) {
    (await openTab()).finish(100);
    return disk.items.get('sundown:profile');
  }

  test('is set aside whole when it is cut short', async () => {
    const disk = newStorage();
    const cut = (await savedText(disk)).slice(0, -30);
    disk.items.set('sundown:profile', cut);
    const tab = await openTab();
    expect(tab.warning()).toMatch(/cut short.*original is kept/);
    tab.finish(5);
    expect([...disk.items.values()].filter((text) => text === cut)).toHaveLength(1);
    expect((await openTab()).scores()).toEqual([5]);
    expect(
      [...disk.items.keys()].filter((key) => key.includes(':run:')),
      'its run stays too',
    ).toHaveLength(2);
  });

  test('stays where it is when there is no room for a copy', async () => {
    const disk = newStorage();
    const cut = (await savedText(disk)).slice(0, -30);
    disk.items.set('sundown:profile', cut);
    disk.quota = disk.size() + 10;
    const before = new Map(disk.items);
    (await openTab()).finish(5);
    expect(disk.items).toEqual(before);
  });

  test('is left alone, with its runs, when a newer version wrote it', async () => {
    const disk = newStorage();
    disk.items.set('sundown:profile', (await savedText(disk)).replace('"version":2', '"version":3'));
    const before = new Map(disk.items);
    const tab = await openTab();
    tab.finish(5);
    expect(tab.warning()).toMatch(/newer Sundown Arcade.*left as it is/);
    expect(tab.scores()).toEqual([5]);
    expect((await import('./store.ts')).wouldReloadLose(), 'so no update may reload the page').toBe(true);
    expect(disk.items).toEqual(before);
  });
});

test('a change that could not be read back is refused, and harms nothing', async () => {
  const disk = newStorage();
  const tab = await openTab();
  tab.finish(100);
  const before = new Map(disk.items);
  expect(() => tab.finish(200, { mode: 'not a key' })).toThrow(/history.1.mode/);
  expect([disk.items, tab.scores()]).toEqual([before, [100]]);
});

test('a setting that makes no sense takes its default and harms no other', async () => {
  newStorage();
  const tab = await openTab();
  tab.changeSettings({ music: 7, speed: 1, nickname: 'a\u001b[2J', muted: true });
  expect((await openTab()).settings.value).toMatchObject({ music: 0.9, speed: 100, nickname: '', muted: true });
});

test('a nickname whose accents an editor has taken apart is kept', async () => {
  newStorage();
  (await openTab()).changeSettings({ nickname: 'Zoe\u0308' });
  expect((await openTab()).settings.value.nickname).toBe('Zo\u00eb');
});
