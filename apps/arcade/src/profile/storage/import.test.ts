import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { damagedJson, damagedText, resaved, SEEDED } from '../../testing/damage.ts';
import { bytesOf } from '../../testing/runs.ts';
import { newStorage, openTab } from '../testing/browser.ts';

afterEach(() => vi.unstubAllGlobals());

async function newPlayer(scores, nickname = 'ガンマン 🤠') {
  const disk = newStorage();
  const tab = await openTab();
  tab.changeSettings({ nickname });
  for (const score of scores) tab.finish(score, { daily: '2026-03-10', firstTry: true });
  return Object.assign(tab, { disk });
}

const contents = (tab) => {
  const exported = JSON.parse(tab.exportProfile());
  return { ...exported, profile: { ...exported.profile, device: '', epoch: 0 } };
};

test('everything returns after a wipe, however the file was saved', async () => {
  const original = await newPlayer([300, 100, 200, 400]);
  original.buy(original.GOODS.find(({ id }) => id === 'cardBack/denim'));
  const expected = contents(original);
  expect(Object.keys(expected.runs)).toHaveLength(4);
  for (const [how, bytes] of Object.entries(resaved(original.exportProfile()))) {
    newStorage();
    (await openTab()).importProfile(bytes);
    const restored = await openTab();
    expect(contents(restored), how).toEqual(expected);
    expect(restored.balance()).toBe(4 * 15 + 15 - 50);
  }
});

test('an import merges, and a second changes nothing', async () => {
  const file = bytesOf((await newPlayer([300, 100])).exportProfile());
  const tab = await newPlayer([200]);
  tab.importProfile(file);
  expect(tab.scores()).toEqual([300, 200, 100]);
  expect(tab.balance()).toBe(3 * 15);
  const once = new Map(tab.disk.items);
  tab.importProfile(file);
  expect(tab.disk.items).toEqual(once);
});

test('an export from before erasing can be imported, beside what was earned since', async () => {
  const tab = await newPlayer([300]);
  const file = bytesOf(tab.exportProfile());
  tab.eraseProfile();
  tab.finish(100);
  tab.importProfile(file);
  expect([tab.scores(), tab.balance()]).toEqual([[300, 100], 30]);
});

test.each([
  ['', /is empty/],
  ['score,date', /not from Sundown Arcade/],
  ['{"name":"x"}', /not a Sundown Arcade profile/],
  ['{"format":1,"actions":[]}', /a run, not a profile/],
  ['{"format":2,"profile":{}}', /newer Sundown Arcade/],
  ['{"format":1,"profile":{"version":1', /cut short/],
  ['{"format":1,"profile":{"version":1},"runs":{}}', /“epoch” is missing/],
])('%j is refused by name', async (text, message) => {
  const tab = await newPlayer([]);
  expect(() => tab.importProfile(bytesOf(text))).toThrow(message);
});

test('a file past the limit is refused by its size', async () => {
  const tab = await newPlayer([]);
  expect(() => tab.importProfile(new Uint8Array(16_000_001))).toThrow('past the limit of 16,000,000 bytes');
});

test('a profile at every limit imports and can be played on, and one past a limit is refused', async () => {
  const file = JSON.parse((await newPlayer([300])).exportProfile());
  const withDevices = (count) => {
    file.profile.tallies = Object.fromEntries(Array.from({ length: count }, (_, index) => [`d${index}`, { coins: 1 }]));
    return bytesOf(JSON.stringify(file));
  };
  file.profile.history[0].order = file.profile.settings.nickname.at = 8e15;
  const tab = await newPlayer([]);
  expect(() => tab.importProfile(withDevices(2001))).toThrow('past the limit of 2,000 entries in “tallies”');
  tab.importProfile(withDevices(2000));
  tab.finish(100);
  tab.changeSettings({ nickname: 'Kid' });
  const later = await openTab();
  expect([later.scores(), later.balance(), later.settings.value.nickname]).toEqual([[300, 100], 2015, 'Kid']);
});

test('a damaged file is refused and harms nothing, or imports to a profile that opens', async () => {
  const text = (await newPlayer([300, 100])).exportProfile();
  const tab = await newPlayer([200]);
  const { Refusal } = await import('../../games/refusal.ts');
  const { readProfile } = await import('../model/schema.ts');
  const [items, profile] = [new Map(tab.disk.items), tab.profile.value];
  let refused = 0;
  fc.assert(
    fc.property(fc.oneof(damagedText(text), damagedJson(JSON.parse(text))), (damaged) => {
      try {
        tab.importProfile(bytesOf(damaged));
      } catch (error) {
        refused++;
        expect(error).toBeInstanceOf(Refusal);
        expect([tab.disk.items, tab.profile.value]).toEqual([items, profile]);
        return;
      }
      readProfile(JSON.parse(tab.disk.items.get('sundown:profile')), 'profile');
      expect(tab.scores()).toContain(200);
      expect(Number.isSafeInteger(tab.balance())).toBe(true);
      tab.disk.items.clear();
      for (const [key, value] of items) tab.disk.items.set(key, value);
      tab.profile.value = profile;
    }),
    SEEDED,
  );
  expect(refused).toBeGreaterThan(SEEDED.numRuns / 2);
});
