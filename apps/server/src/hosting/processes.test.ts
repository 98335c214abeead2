// The built command as real processes, with a real Redis and nginx. `pnpm test:hosting` runs it.
import { describe, expect, test } from 'vitest';
import {
  ask,
  asking,
  figure,
  goesOn,
  join,
  linkTo,
  NEW,
  openSocket,
  play,
  QUICK,
  reserve,
  roomOf,
  soon,
  untilTheEnd,
} from '../testing/pages.ts';
import { followTheGuide, freePort, startCommand, startRedis } from '../testing/programs.ts';

/** Two processes on one Redis, each at an address of its own, and no proxy. */
async function startPair(...flags) {
  const redis = await untilTheEnd(startRedis());
  flags.push('--trust-proxy', 'loopback');
  const start = (port) =>
    untilTheEnd(startCommand(['--redis', redis.url, '--public-url', `http://127.0.0.1:${port}`, ...flags], { port }));
  return [redis, ...(await Promise.all([await freePort(), await freePort()].map(start)))];
}

async function dropAndReturn(client, link) {
  link.cut();
  await soon(() => client.isReturning.value).toBe(true);
  link.mend();
  await soon(() => client.isReturning.value).toBe(false);
  expect(client.ending.value).toBeUndefined();
}

const from = (address) => ({ 'X-Forwarded-For': address });
const healthOf = (...processes) => Promise.all(processes.map(async ({ url }) => (await ask(url, 'api/health')).status));

describe.runIf(process.env.HOSTING)('the command', () => {
  test('one room is joined through both processes; one is killed, its players are told, and the other’s game goes on', async () => {
    const { url, processes } = await untilTheEnd(followTheGuide());
    const [doomed, lasting] = processes;
    const lost = [await join(url)];
    const kept = [await join(url)];
    // nginx takes the processes in turn, and each opens the room that it is asked for.
    expect(await Promise.all(processes.map((one) => figure(one.url, 'sundown_rooms')))).toEqual([1, 1]);
    lost.push(await join(lasting.url, roomOf(lost[0])));
    kept.push(await join(url, roomOf(kept[0])), await join(url, roomOf(kept[0])));
    const [, heard] = await Promise.all([play(lost), play(kept)]);

    await doomed.stop('SIGKILL');
    await soon(() => lost.map(({ ending }) => ending.value), 10_000).toEqual(['fault', 'fault']);
    await goesOn(heard);
    for (const { ending, isReturning } of kept) expect([ending.value, isReturning.value]).toEqual([undefined, false]);
    expect((await join(url, QUICK)).state.value.isQuick).toBe(true);
    expect(lasting.output.stderr).not.toContain('"level":"error"');
  });

  test('a room is known to be lost, also when Redis has not seen its process go', async () => {
    const [, doomed, lasting] = await startPair();
    const room = roomOf(await join(doomed.url));
    const answer = async () => (await reserve(lasting.url, asking(room))).body.code;
    // Its connections stay open, like those of a machine that loses power.
    doomed.child.kill('SIGSTOP');
    expect(await answer(), 'to the first who asks, which makes the others drop its rooms').toBe('fault');
    expect(await answer(), 'to the next').toBe('fault');
  });

  test('behind the guide’s nginx an address can’t be forged, metrics are hidden, and a stopping process is passed by', async () => {
    const { url, processes } = await untilTheEnd(followTheGuide('--rooms-per-address', '3'));
    const racer = await join(url);
    expect((await ask(url, 'metrics')).status).toBe(403);
    expect((await reserve(url, asking(), { Origin: 'https://other.example' })).status).toBe(403);
    const heard = await play([racer]);
    processes[0].child.kill('SIGTERM');
    await soon(() => racer.state.value.closesIn).toBeGreaterThan(0);
    for (let count = 0; count < 2; count++) await join(url);
    expect((await reserve(url, asking(), from('192.0.2.1'))).body.code).toBe('tooManyRooms');
    await goesOn(heard);
    racer.leave();
    expect(await processes[0].ended).toBe(0);
  });

  test('limits and quick match hold across processes', async () => {
    const limits = '--max-rooms 4 --rooms-per-address 2 --sockets-per-address 5 --tries-per-address 12';
    const [, ...pair] = await startPair(...limits.split(' '));
    const inTurn = (count, task) =>
      Promise.all(Array.from({ length: count }, (_, index) => task(pair[index % 2].url, index)));
    const codesOf = (answers) => answers.map(({ body }) => body.code ?? 'ok').sort();

    const strangers = await inTurn(5, async (url, index) => {
      const { body } = await reserve(url, asking(QUICK), from('192.0.2.1'));
      expect((await openSocket(body.home, body.path, from('192.0.2.1'))).status, `stranger ${index}`).toBe(101);
      return body.path.split('?')[0];
    });
    expect(new Set(strangers).size).toBe(1);
    const sixth = () => inTurn(2, (url) => reserve(url, asking(QUICK), from('192.0.2.1')));
    expect((await sixth()).map(({ body }) => body.message).join()).toMatch(/sockets.*sockets/);

    const own = await inTurn(4, (url) => reserve(url, asking(), from('192.0.2.2')));
    expect(codesOf(own)).toEqual(['ok', 'ok', 'tooManyRooms', 'tooManyRooms']);
    const others = await inTurn(2, (url, index) => reserve(url, asking(), from(`192.0.2.1${index}`)));
    expect(codesOf(others)).toEqual(['ok', 'serverFull']);

    // Tries are counted by the minute of the clock.
    await soon(() => new Date().getSeconds()).toBeLessThan(56);
    const guess = (url) => reserve(url, asking({ kind: 'code', code: 'BCDFGH' }), from('192.0.2.3'));
    expect(codesOf(await inTurn(12, guess))).toEqual(Array(12).fill('closed'));
    expect(codesOf(await inTurn(2, guess))).toEqual(['tooManyTries', 'tooManyTries']);
  });

  test('Redis goes away and comes back empty, and no game ends', async () => {
    const [redis, first, second] = await startPair();
    const link = await linkTo(first.url);
    const host = await join(link.url);
    const guest = await join(second.url, roomOf(host));
    const heard = await play([host, guest]);

    await redis.stop();
    await soon(() => healthOf(first, second)).toEqual([503, 503]);
    for (const asked of [NEW, roomOf(host)])
      expect(await reserve(second.url, asking(asked))).toMatchObject({ status: 503, body: { code: 'unavailable' } });
    await dropAndReturn(host, link);
    await goesOn(heard);

    await untilTheEnd(startRedis(redis.port));
    // Never `closed`, which would send a returning player away.
    for (let status; status !== 200;) {
      ({ status } = await reserve(second.url, asking(roomOf(host))));
      expect([200, 429, 503]).toContain(status);
    }
    await soon(() => healthOf(first, second)).toEqual([200, 200]);
    await join(second.url, roomOf(await join(first.url)));
    await goesOn(heard);
    const complaints = first.output.stderr
      .trim()
      .split('\n')
      .map(JSON.parse)
      .filter(({ level }) => level !== 'info');
    expect(complaints.map(({ msg }) => msg)).toEqual([expect.stringContaining('Redis is away'), 'Redis is back']);
  });

  test('a Redis that hangs counts as away, and holds up no stopping', async () => {
    const [redis, first] = await startPair();
    const host = await join(first.url);
    redis.child.kill('SIGSTOP');
    await join(first.url, roomOf(host));
    await soon(() => healthOf(first)).toEqual([503]);
    expect(await first.stop('SIGTERM')).toBe(0);
    expect(host.ending.value).toBe('shutdown');
  });

  test.each([
    ['SIGTERM', '1', 0],
    ['SIGINT', '300', 'SIGINT'],
  ])('%s with a drain time of %s tells a race’s players, and ends with %s', async (signal, seconds, end) => {
    const server = await untilTheEnd(startCommand([], { env: { ...process.env, SUNDOWN_DRAIN_TIME: seconds } }));
    const racer = await join(server.url);
    await play([racer]);
    expect(await server.stop(signal)).toBe(end);
    await soon(() => racer.ending.value).toBe('shutdown');
    expect(server.output.stdout).toMatch(`Sundown Arcade is open at ${server.url}\nCtrl+C closes it.\n`);
    expect(server.output.stderr).toBe('');
  });
});
