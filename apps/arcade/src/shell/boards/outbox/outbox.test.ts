import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findGame } from '../../../games/index.ts';
import { newStorage } from '../../../profile/testing/browser.ts';
import { dailyRound } from '../../../runs/daily-rounds.ts';
import { unpackRun } from '../../../runs/formats/packing.ts';
import SAMPLE from '../../../samples/v2/boards.json' with { type: 'json' };

const SERVER = 'https://arcade.test/';
const KID = { id: '7', name: 'Kid', token: 'secret-token', isSending: true };
const STANDING = { entry: '1', rank: 3, total: 9, score: 61_000, isBest: true };
const PLACING = { board: 'rally/trial/red-canyon', score: 61_000, all: STANDING, week: STANDING };

let disk, site, requests, answer, events;

const refusal = (status, code, headers) => () => Response.json({ code, message: '' }, { status, headers });
const offline = () => Promise.reject(new TypeError('Failed to fetch'));
const accept = (url) =>
  Response.json(url.includes('/daily/') ? { date: '2026-03-10', game: 'rally', score: 1 } : PLACING);

beforeEach(() => {
  vi.useFakeTimers({ now: Date.UTC(2026, 2, 10, 12) });
  [disk, site, requests, answer, events] = [newStorage(), SERVER, [], accept, new EventTarget()];
  let isLocked = false;
  async function request(_name, _options, work) {
    if (isLocked) return work(null);
    isLocked = true;
    return work({}).finally(() => (isLocked = false));
  }
  vi.stubGlobal('navigator', { locks: { request } });
  vi.stubGlobal('location', { href: SERVER });
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('fetch', async ({ href }, { headers, body }) => {
    if (href.endsWith('server.json')) return Response.json({ server: site });
    requests.push({ href, token: headers.Authorization, run: unpackRun(body) });
    return answer(href);
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function openTab(player) {
  vi.resetModules();
  const modules = ['../membership.ts', './outbox.ts', './sender.ts', '../../../profile/storage/export.ts'];
  const tab = {};
  for (const name of modules) Object.assign(tab, await import(/* @vite-ignore */ name));
  if (player) tab.keepMembership(SERVER, player);
  tab.startSending();
  tab.states = () => (
    tab.refreshOutbox(),
    tab.outbox.value.map(({ id, state }) => `${id} ${state.reason ?? state.status}`)
  );
  return tab;
}

function trial(id, score = 61_000, changes = {}) {
  const { rulesVersion } = findGame('rally');
  const options = { mode: 'trial', track: 'red-canyon' };
  const run = { format: 1, game: 'rally', rulesVersion, options, seed: score, steps: 1, actions: [], result: {} };
  return { id, score, isRanked: true, run: { ...run, player: 'A guest', speed: 100, ...changes } };
}

const pass = (time) => vi.advanceTimersByTimeAsync(time);

test.each([
  ['has not joined', undefined, trial('a')],
  ['has stopped sending', { ...KID, isSending: false }, trial('a')],
  ['played slowly', KID, trial('a', 1, { speed: 75 })],
  ['let the computer drive', KID, { ...trial('a'), isRanked: false }],
  ['played a race', KID, trial('a', 1, { options: { mode: 'race' } })],
])('nothing is kept or sent for someone who %s', async (_, player, finished) => {
  const tab = await openTab(player);
  tab.queueRun(finished);
  await pass(60_000);
  expect([requests, [...disk.items.keys()].filter((key) => key.includes('outbox'))]).toEqual([[], []]);
});

test('a trial goes once, with the token and without the name of whoever sat there', async () => {
  const tab = await openTab(KID);
  tab.queueRun(trial('a'));
  await pass(60_000);
  tab.queueRun(trial('a'));
  await pass(60_000);
  expect(requests).toMatchObject([{ href: `${SERVER}api/runs`, token: 'Bearer secret-token', run: { player: '' } }]);
  expect(tab.outbox.value[0].state).toEqual({ status: 'sent', placing: PLACING });
  expect(tab.exportProfile()).not.toContain(KID.token);
});

test('B3: a daily finished offline at 23:59 waits through a reload, and counts for its own date', async () => {
  vi.setSystemTime(Date.UTC(2026, 2, 10, 23, 59));
  answer = offline;
  const first = await openTab(KID);
  first.queueRun({ ...trial('a', 1, dailyRound(findGame('rally'), '2026-03-10')), date: '2026-03-10' });
  await pass(1000);
  expect([first.states(), first.holdUp.value]).toEqual([['a waiting'], 'offline']);

  vi.clearAllTimers();
  vi.setSystemTime(Date.UTC(2026, 2, 11, 9));
  [answer, requests] = [accept, []];
  const second = await openTab();
  await pass(600_000);
  expect(requests.map(({ href }) => href)).toEqual([`${SERVER}api/daily/2026-03-10`]);
  expect(second.states()).toEqual(['a sent']);
});

test('a stored sample of a player and an outbox is read, and its waiting run is sent', async () => {
  for (const [key, text] of Object.entries(SAMPLE)) disk.items.set(key, text);
  site = JSON.parse(SAMPLE['sundown:boards']).server;
  const tab = await openTab();
  await pass(1000);
  expect(requests).toMatchObject([{ token: 'Bearer sample-token', run: { options: { track: 'dune-flats' } } }]);
  expect(tab.parcelsThatAre('sent').map(({ score }) => score)).toEqual([117_649, 116_084]);
});

test('a busy server is left alone for as long as it asks', async () => {
  answer = refusal(503, 'busy', { 'Retry-After': '30' });
  const tab = await openTab(KID);
  tab.queueRun(trial('a'));
  await pass(29_000);
  expect([requests.length, tab.holdUp.value]).toEqual([1, 'busy']);
  answer = accept;
  await pass(2000);
  expect([tab.states(), tab.holdUp.value]).toEqual([['a sent'], undefined]);
});

test.each([
  ['a refusal of the run', refusal(409, 'copied'), 'a copied'],
  ['a ban', refusal(403, 'banned'), 'a banned'],
  ['a newer server’s refusal', refusal(422, 'somethingNew'), 'a unknown'],
  ['a proxy’s error page', () => new Response('<h1>Bad gateway', { status: 502 }), 'a waiting'],
  ['a hotel’s sign-in page', () => new Response('<h1>Welcome'), 'a waiting'],
  ['a refusal of the site', refusal(403, 'origin'), 'a waiting'],
])('after %s', async (_, given, state) => {
  answer = given;
  const tab = await openTab(KID);
  tab.queueRun(trial('a'));
  await pass(1000);
  expect(tab.states()).toEqual([state]);
});

test('a token that the server does not know is kept, and so is the run, but neither is sent again', async () => {
  answer = refusal(401, 'unknownPlayer');
  const tab = await openTab(KID);
  tab.queueRun(trial('a'));
  await pass(600_000);
  expect([requests.length, tab.states(), tab.membership.value]).toEqual([
    1,
    ['a waiting'],
    { ...KID, isUnknown: true },
  ]);
});

test('a site that has changed its server sends the new one neither token nor run', async () => {
  const tab = await openTab(KID);
  site = 'https://other.test/';
  tab.queueRun(trial('a'));
  await pass(60_000);
  expect([requests, tab.membership.value]).toEqual([[], undefined]);
  site = SERVER;
  const later = await openTab();
  later.noteServer(SERVER);
  await pass(1000);
  expect(later.states()).toEqual(['a sent']);
});

test('of two tabs that come online together, one sends', async () => {
  answer = offline;
  const first = await openTab(KID);
  first.queueRun(trial('a'));
  await openTab();
  await pass(1000);
  [answer, requests] = [(url) => new Promise((resolve) => setTimeout(() => resolve(accept(url)), 5000)), []];
  events.dispatchEvent(new Event('online'));
  await pass(600_000);
  expect([requests.length, first.states()]).toEqual([1, ['a sent']]);
});

test('of many trials offline, the best and the latest wait', async () => {
  answer = offline;
  const tab = await openTab(KID);
  for (const [id, score] of Object.entries({ a: 65_000, b: 61_000, c: 63_000, d: 64_000 })) {
    tab.queueRun(trial(id, score));
    await pass(10);
  }
  expect(tab.states()).toEqual(['b waiting', 'd waiting']);
});

test('a run on which the server fails does not hold up the next', async () => {
  answer = (url) => (url.includes('/daily/') ? refusal(500, 'unavailable')() : accept(url));
  const tab = await openTab(KID);
  tab.queueRun({ ...trial('a'), date: '2026-03-10' });
  await pass(10);
  tab.queueRun(trial('b'));
  await pass(60_000);
  expect(tab.states()).toEqual(['a waiting', 'b sent']);
});

test('a new player sends again what the last one sent, and what waits goes on waiting', async () => {
  const tab = await openTab(KID);
  tab.queueRun(trial('a'));
  await pass(1000);
  tab.queueRun(trial('b', 60_000));
  tab.forgetAnswered();
  expect(tab.states()).toEqual(['b waiting']);
  tab.queueRun(trial('a'));
  await pass(1000);
  expect(requests.map(({ run }) => run.seed).sort((a, b) => a - b)).toEqual([60_000, 61_000, 61_000]);
});

test.each([
  ['a waiting run', (tab) => tab.queueRun(trial('a'))],
  ['a token', (tab) => tab.keepMembership(SERVER, { ...KID, token: 'another' })],
])('%s that full storage does not take is warned of, and no update may reload the page', async (_, keep) => {
  const tab = await openTab(KID);
  const { saveTrouble, wouldReloadLose } = await import('../../../profile/storage/store.ts');
  expect(wouldReloadLose()).toBe(false);
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  keep(tab);
  expect([saveTrouble.value, wouldReloadLose()]).toEqual([{ id: 'full' }, true]);
});
