// The page's client, over real sockets.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { findServer, joinRoom } from '@sundown/arcade/online';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { asking, figure, join, linkTo, NEW, QUICK, reserve, roomOf, soon } from './testing/pages.ts';
import { serve } from './testing/server.ts';

afterEach(() => vi.restoreAllMocks());

const peopleOf = ({ state }) => state.value.players.filter(({ member }) => member);
const fiveTimes = (task) => Promise.all(Array.from({ length: 5 }, task));

/** Takes over the tick of the next client, and gives a function that lets seconds pass for it alone. */
function takeClock() {
  const real = setInterval;
  let tick;
  const spy = vi.spyOn(globalThis, 'setInterval').mockImplementationOnce((callback) => {
    tick = callback;
    spy.mockRestore();
    return real(() => {}, 1000);
  });
  return (seconds) => Array.from({ length: seconds }, () => tick());
}

test('N1: a code in lower case with spaces finds the room, and never a new one once it has closed', async () => {
  const { url } = await serve();
  const host = await join(url);
  const typed = { kind: 'code', code: roomOf(host).code.toLowerCase().replace(/.../, '$& ') };
  const guest = await join(url, typed);
  expect(guest.state.value).toMatchObject({ code: roomOf(host).code, host: host.member.value });
  host.leave();
  guest.leave();
  await soon(() => figure(url, 'sundown_rooms')).toBe(0);
  await expect(join(url, typed)).rejects.toMatchObject({ reason: 'closed' });
  expect(await figure(url, 'sundown_rooms')).toBe(0);
});

test('N2: of five who ask for the last seat at once, one gets it, four watch, and all see one roster', async () => {
  const { url } = await serve();
  const host = await join(url);
  for (let count = 0; count < 4; count++) await join(url, roomOf(host));
  const late = await fiveTimes(() => join(url, roomOf(host)));
  await soon(() => [host, ...late].map(({ state }) => state.value.members.length)).toEqual(Array(6).fill(10));
  expect(late.filter((client) => peopleOf(host).some(({ member }) => member === client.member.value))).toHaveLength(1);
  for (const client of late) expect(peopleOf(client)).toEqual(peopleOf(host));
});

test('N3: the same key has the same seat, once, though the old socket is still open', async () => {
  const { url } = await serve();
  const key = randomUUID();
  const first = await join(url, NEW, { key });
  const tabs = [first];
  for (let count = 0; count < 2; count++) tabs.push(await join(url, roomOf(first), { key }));
  await soon(() => tabs.map(({ ending }) => ending.value)).toEqual(['replaced', 'replaced', undefined]);
  expect(tabs[2].member.value).toBe(first.member.value);
  expect(peopleOf(tabs[2])).toEqual(peopleOf(first));
});

test('N9: a page of another version is told so, whatever shape it asks in', async () => {
  const { url } = await serve();
  expect(await reserve(url, { version: 'older', anything: 1 })).toMatchObject({
    status: 409,
    body: { code: 'outdated' },
  });
  const real = fetch;
  vi.spyOn(globalThis, 'fetch').mockImplementation((address, { body }) =>
    real(address, { method: 'POST', body: body.replace('"version":"', '$&0') }),
  );
  await expect(join(url)).rejects.toMatchObject({ reason: 'outdated' });
});

test('quick match puts thirteen who ask at once in three rooms, each with a seat', async () => {
  const { url } = await serve();
  const friends = await join(url);
  const strangers = await Promise.all(Array.from({ length: 13 }, () => join(url, QUICK)));
  const codes = strangers.map((client) => roomOf(client).code);
  const sizes = [...new Set(codes)].map((code) => codes.filter((other) => other === code).length);
  expect(sizes.sort((a, b) => a - b)).toEqual([1, 6, 6]);
  expect(codes).not.toContain(roomOf(friends).code);
  for (const client of strangers) expect(peopleOf(client).map(({ member }) => member)).toContain(client.member.value);
});

test('quick match finds another room if its first closes while it is on its way', async () => {
  const { url } = await serve();
  const first = await join(url, QUICK);
  const link = await linkTo(url);
  link.onData = (_, data) => {
    if (first.ending.value || !data.includes('GET /rooms/')) return;
    link.stall(300);
    first.leave();
  };
  expect(peopleOf(await join(link.url, QUICK))).toHaveLength(1);
});

test('a room’s own refusal reaches the page', async () => {
  const { url } = await serve();
  const host = await join(url);
  host.send({ kind: 'lock', isLocked: true });
  await soon(() => host.state.value.isLocked).toBe(true);
  await expect(join(url, roomOf(host))).rejects.toMatchObject({ reason: 'locked' });
});

test('after a cut it returns to its seat, and hears of its match again', async () => {
  const { url } = await serve();
  const link = await linkTo(url, { ping: 10 });
  const client = await join(link.url);
  const member = client.member.value;
  client.send({ kind: 'start' });
  await soon(() => client.state.value.phase).toBe('briefing');
  client.attach(client.state.value.match.id, () => {});
  link.cut();
  await soon(() => client.isReturning.value).toBe(true);
  const sent = vi.spyOn(WebSocket.prototype, 'send');
  link.mend();
  await soon(() => client.isReturning.value).toBe(false);
  expect([client.member.value, client.ending.value]).toEqual([member, undefined]);
  expect(sent.mock.calls.map(([frame]) => Buffer.from(frame).toString()).join()).toContain('"attach"');
});

test('it bears five silent seconds, takes a sixth for a failure, and is not replaced by a try that it gave up', async () => {
  const { url } = await serve();
  const link = await linkTo(url);
  const pass = takeClock();
  const client = await join(link.url);
  const stallAtSocket = new Promise((resolve) => {
    link.onData = (_, data) => data.includes('GET /rooms/') && resolve(link.stall(300));
  });
  pass(5);
  expect(client.isReturning.value).toBe(false);
  pass(1);
  expect(client.isReturning.value).toBe(true);
  await stallAtSocket;
  link.onData = undefined;
  pass(9);
  await soon(() => client.isReturning.value).toBe(false);
  await soon(() => figure(url, 'sundown_sockets')).toBe(1);
  expect([client.ending.value, client.state.value.members.length]).toEqual([undefined, 1]);
});

test('it gives up after three minutes, and a first try after eight seconds', async () => {
  const { url } = await serve();
  const link = await linkTo(url);
  let pass = takeClock();
  const client = await join(link.url);
  link.cut();
  await soon(() => client.isReturning.value).toBe(true);
  pass(180);
  expect(client.ending.value).toBeUndefined();
  pass(1);
  expect([client.ending.value, client.isReturning.value]).toEqual(['unreachable', false]);

  link.mend();
  pass = takeClock();
  const joining = join(link.url);
  pass(9);
  await expect(joining).rejects.toMatchObject({ reason: 'unreachable' });
});

test.each(['api/rooms', 'GET /rooms/', '101 Switching', 'welcome'])(
  'leaving as “%s” passes on the way back leaves no socket or timer',
  async (moment) => {
    const { url } = await serve();
    const host = await join(url);
    const link = await linkTo(url);
    const [started, stopped] = [vi.spyOn(globalThis, 'setInterval'), vi.spyOn(globalThis, 'clearInterval')];
    const client = await join(link.url, roomOf(host));
    link.onData = (_, data) => data.includes(moment) && client.leave();
    link.cut();
    link.mend();
    await soon(() => client.ending.value).toBe('left');
    const asked = vi.spyOn(globalThis, 'fetch');
    await soon(() => figure(url, 'sundown_sockets')).toBe(1);
    expect(stopped).toHaveBeenCalledWith(started.mock.results[0].value);
    expect([asked.mock.calls, client.isReturning.value]).toEqual([[], false]);
  },
);

test('leaving gives up the seat, and hanging up keeps it', async () => {
  const { url } = await serve();
  const host = await join(url);
  const [leaver, sleeper] = [await join(url, roomOf(host)), await join(url, roomOf(host))];
  leaver.leave();
  sleeper.disconnect();
  await soon(() => host.state.value.links).toEqual({
    [host.member.value]: expect.any(Number),
    [sleeper.member.value]: null,
  });
});

test('a page finds our server, none on a static host, and fails when offline', async () => {
  const { url } = await serve();
  expect(await findServer(`${url}?from=chat#/room`)).toEqual({ url: new URL(url), inviteBase: new URL(url) });

  const host = createServer((request, response) =>
    response.end(request.url === '/a/server.json' ? '{"server":null}' : ''),
  );
  onTestFinished(() => void host.close());
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const page = `http://127.0.0.1:${host.address().port}/a/index.html`;
  expect(await findServer(page)).toBeUndefined();
  host.close().closeAllConnections();
  await expect(findServer(page)).rejects.toThrow();
  await expect(joinRoom(new URL(page), asking())).rejects.toMatchObject({ reason: 'unreachable' });
});
