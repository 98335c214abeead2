// Limits, origins, addresses and the operator's door, as a client meets them.
import { hostname } from 'node:os';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createOriginCheck } from '../http/origins.ts';
import { ask, asking, codeOf, figure, join, NEW, openSocket, QUICK, reserve, roomOf, soon } from '../testing/pages.ts';
import { serve } from '../testing/server.ts';

afterEach(() => vi.restoreAllMocks());

const PROXIED = { trustProxy: ['loopback'] };
const from = (address) => ({ 'X-Forwarded-For': address });
const refusal = (status, code) => ({ status, body: { code, message: expect.stringMatching(/\w.*\.$/) } });
const statusesOf = async (answers) => (await Promise.all(answers)).map(({ status }) => status).sort((a, b) => a - b);
const times = (count, task) => Array.from({ length: count }, task);

test('a bad request is told what is wrong with it', async () => {
  const { url } = await serve();
  const post = (body, headers) => ask(url, 'api/rooms', { method: 'POST', body, headers });
  expect(await post('{"version":')).toMatchObject(refusal(400, 'malformed'));
  expect(await post('null')).toMatchObject(refusal(400, 'malformed'));
  expect(await reserve(url, asking(NEW, { key: 'short' }))).toMatchObject(refusal(400, 'malformed'));
  expect(await post(' '.repeat(2049))).toMatchObject(refusal(413, 'malformed'));
  expect(await post(' '.repeat(5000), { 'Transfer-Encoding': 'chunked' })).toMatchObject(refusal(413, 'malformed'));
  expect(await reserve(url, asking({ kind: 'code', code: 'constructor' }))).toMatchObject(refusal(404, 'closed'));
  expect(await ask(url, 'api/rooms')).toMatchObject({ ...refusal(405, 'method'), headers: { allow: 'POST' } });
  expect(await ask(url, 'api/nothing')).toMatchObject(refusal(404, 'notFound'));
  expect(await figure(url, 'sundown_refusals_total{reason="malformed"}')).toBe(5);
  expect(await figure(url, 'sundown_rooms')).toBe(0);
});

describe('limits', () => {
  test('rooms in all hold against many at once, and leave the open rooms joinable', async () => {
    const { url } = await serve({ maxRooms: 3 });
    const first = await join(url, QUICK);
    expect(await statusesOf(times(4, () => reserve(url)))).toEqual([200, 200, 503, 503]);
    expect(await reserve(url)).toMatchObject(refusal(503, 'serverFull'));
    expect(roomOf(await join(url, QUICK))).toEqual(roomOf(first));
  });

  test('an address has its own rooms, and gets one back when it closes', async () => {
    const { url } = await serve({ ...PROXIED, roomsPerAddress: 1 });
    const host = await join(url);
    expect(await reserve(url)).toMatchObject(refusal(429, 'tooManyRooms'));
    expect((await reserve(url, asking(), from('192.0.2.1'))).status).toBe(200);
    host.leave();
    await soon(async () => (await reserve(url)).status).toBe(200);
  });

  test('by default an address may open twenty rooms, and loopback any number', async () => {
    const { url } = await serve(PROXIED);
    const twenty = times(20, () => 200);
    expect(await statusesOf(times(21, () => reserve(url, asking(), from('192.0.2.1'))))).toEqual([...twenty, 429]);
    expect(await statusesOf(times(21, () => reserve(url)))).toEqual([...twenty, 200]);
  });

  test('tries are counted by the minute, wrong codes too', async () => {
    const { url } = await serve({ triesPerAddress: 2 });
    const clock = vi.spyOn(Date, 'now').mockReturnValue(60_000);
    const guess = () => reserve(url, asking({ kind: 'code', code: 'BCDFGH' }));
    expect(await statusesOf(times(2, guess))).toEqual([404, 404]);
    expect(await reserve(url)).toMatchObject(refusal(429, 'tooManyTries'));
    clock.mockReturnValue(120_000);
    expect((await reserve(url)).status).toBe(200);
  });

  test('sockets are counted until they close, also for places reserved before', async () => {
    const { url } = await serve({ socketsPerAddress: 1 });
    const early = await reserve(url);
    const host = await join(url, codeOf(early));
    expect(await reserve(url)).toMatchObject(refusal(429, 'tooManyTries'));
    expect((await openSocket(url, early.body.path)).status).toBe(429);
    host.disconnect();
    await soon(() => figure(url, 'sundown_sockets')).toBe(0);
    expect((await openSocket(url, early.body.path)).status).toBe(101);
  });

  test.each([
    ['one address', PROXIED, '192.0.2.1', '192.0.2.1:5000', 429],
    ['one address in two notations', PROXIED, '192.0.2.1', '::ffff:192.0.2.1', 429],
    ['one /64', PROXIED, '2001:db8:0:1::1', '[2001:DB8:0:1:ffff::2]:80', 429],
    ['two of those', PROXIED, '2001:db8:0:1::1', '2001:db8:0:2::1', 200],
    ['a client that forges a hop before the proxy', PROXIED, '192.0.2.1', '192.0.2.7, 192.0.2.1', 429],
    ['a client that claims to be the proxy', PROXIED, '192.0.2.1', '127.0.0.1, 192.0.2.1', 429],
    ['nonsense', PROXIED, 'a', 'b', 429],
    [
      'two clients behind two proxies',
      { trustProxy: ['loopback', '10.0.0.0/8'] },
      '192.0.2.1, 10.1.1.1',
      '192.0.2.2, 10.1.1.1',
      200,
    ],
    ['a header that no trusted proxy sent', {}, '192.0.2.1', '192.0.2.2', 429],
  ])('a second room for %s', async (_, settings, first, second, status) => {
    const { url } = await serve({ ...settings, roomsPerAddress: 1 });
    await reserve(url, asking(), from(first));
    expect((await reserve(url, asking(), from(second))).status).toBe(status);
  });
});

describe('origins', () => {
  const settings = { allowOrigin: ['https://static.example'], publicUrl: 'https://arcade.example/1/' };

  test.each([
    ['http://127.0.0.1:1873', '127.0.0.1:1873', true],
    ['http://localhost:1873', 'localhost:1873', true],
    ['http://192.168.1.5:1873', '192.168.1.5:1873', true],
    ['http://[fd00::5]:1873', '[fd00::5]:1873', true],
    ['http://laptop.local:1873', 'laptop.local:1873', true],
    [`http://${hostname().toLowerCase()}:1873`, `${hostname().toLowerCase()}:1873`, true],
    ['https://arcade.example', '127.0.0.1:1873', true],
    ['https://static.example', 'arcade.example', true],
    ['http://static.example', 'arcade.example', false],
    ['http://127.0.0.1:8080', '127.0.0.1:1873', false],
    ['https://other.example', '127.0.0.1:1873', false],
    ['http://rebound.example:1873', 'rebound.example:1873', false],
    ['http://localhost.rebound.example', 'localhost.rebound.example', false],
    ['null', '127.0.0.1:1873', false],
  ])('a page of %s that asks for %s: %s', (origin, host, isAllowed) => {
    expect(createOriginCheck(settings)({ headers: { origin, host } })).toBe(isAllowed);
  });

  test('hold for the request and for the socket, and an allowed site may read its answers', async () => {
    const { url } = await serve(settings);
    const [ours, theirs] = [{ Origin: 'https://static.example' }, { Origin: 'https://other.example' }];
    expect(await reserve(url, asking(), theirs)).toMatchObject(refusal(403, 'origin'));
    expect(await figure(url, 'sundown_rooms')).toBe(0);
    expect((await ask(url, 'api/rooms', { method: 'OPTIONS', headers: theirs })).status).toBe(403);
    expect((await ask(url, 'api/rooms', { method: 'OPTIONS', headers: ours })).status).toBe(200);
    const { headers, body } = await reserve(url, asking(), ours);
    expect(headers['access-control-allow-origin']).toBe(ours.Origin);
    expect((await openSocket(url, body.path, theirs)).status).toBe(403);
    expect((await openSocket(url, body.path, ours)).status).toBe(101);
    expect((await openSocket(url, body.path, ours)).status).toBe(404);
  });
});

describe('the metrics', () => {
  test('are for this machine, and not for a proxy or a page on it', async () => {
    const { url } = await serve(PROXIED);
    await join(url);
    await soon(async () => (await ask(url, 'metrics')).body).toMatch(/^sundown_frame_lateness_seconds_count [1-9]/m);
    for (const name of ['sundown_rooms', 'sundown_members', 'sundown_sockets']) expect(await figure(url, name)).toBe(1);
    for (const headers of [from('127.0.0.1'), { Host: 'rebound.example' }, { Origin: new URL(url).origin }])
      expect(await ask(url, 'metrics', { headers })).toMatchObject(refusal(403, 'operatorOnly'));
  });

  test('are for the bearer of the token alone, where there is one', async () => {
    const { url } = await serve({ metricsToken: 'secret' });
    const statusFor = async (headers) => (await ask(url, 'metrics', { headers })).status;
    expect([await statusFor({}), await statusFor({ Authorization: 'Bearer secre' })]).toEqual([403, 403]);
    expect(await statusFor({ Authorization: 'Bearer secret', ...from('192.0.2.1') })).toBe(200);
  });
});

test('only the laptop’s own page is given the address for its invites', async () => {
  const invite = 'http://192.168.1.5:1873/';
  const { url } = await serve(PROXIED, { invite: () => invite });
  const fileFor = async (headers) => (await ask(url, 'server.json', { headers })).body;
  expect(await fileFor({})).toEqual({ server: './', invite });
  expect([await fileFor({ Host: 'rebound.example' }), await fileFor(from('192.0.2.1'))]).toEqual(
    times(2, () => ({ server: './' })),
  );
});
