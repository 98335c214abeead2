// A server's life: starting, a fault in a room, its log, and stopping.
import { randomUUID } from 'node:crypto';
import { loadRoomGames } from '@sundown/arcade/headless';
import { expect, test } from 'vitest';
import { networkAddresses } from './http/addresses.ts';
import {
  ask,
  asking,
  figure,
  join,
  linkTo,
  NEW,
  openSocket,
  play,
  QUICK,
  reserve,
  roomOf,
  soon,
} from './testing/pages.ts';
import { freePort } from './testing/programs.ts';
import { serve } from './testing/server.ts';

const games = await loadRoomGames();

test('it is for this machine alone unless told otherwise', async () => {
  const { url, networkUrls } = await serve();
  expect([new URL(url).hostname, networkUrls]).toEqual(['127.0.0.1', []]);
  expect(await ask(url, 'api/health')).toMatchObject({ status: 200, body: { status: 'ok' } });
  for (const address of networkAddresses()) await expect(fetch(url.replace('127.0.0.1', address))).rejects.toThrow();
});

test.runIf(networkAddresses().length > 0)('as a host it is joined at the address in its invites', async () => {
  const { url, networkUrls } = await serve({ host: true });
  const { invite } = (await ask(url, 'server.json')).body;
  expect(invite).toBe(networkUrls[0]);
  const host = await join(url);
  const { body } = await reserve(invite, asking(roomOf(host)), { Origin: new URL(invite).origin });
  expect((await openSocket(invite, body.path)).status).toBe(101);
  expect((await ask(invite, 'metrics', { headers: { Host: 'localhost' } })).status).toBe(403);
});

test('a home network comes before a container’s', () => {
  const on = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = { lo: on('127.0.0.1', true), docker0: on('172.17.0.1'), wlan0: on('192.168.1.5') };
  expect(networkAddresses(interfaces)).toEqual(['192.168.1.5', '172.17.0.1']);
});

test('it says that Redis is not there, and keeps its password', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  await expect(serve({ redis: `redis://:secret@${host}` })).rejects.toThrow(
    `Redis at ${host} can’t be used (ECONNREFUSED). Start it, or mend --redis.`,
  );
});

const fail = () => {
  throw new Error('The rules are broken');
};

test.each([
  ['in a request', (game) => ({ ...game, start: fail })],
  ['in a frame', (game) => ({ ...game, start: (...setup) => Object.assign(game.start(...setup), { step: fail }) })],
])('a fault %s ends its own room, whose members are told, and no other', async (_, spoil) => {
  const broken = { ...spoil(games.find(({ id }) => id === 'rally')), id: 'broken' };
  const { url, logged } = await serve({}, { games: [...games, broken] });
  const [unlucky, other] = [await join(url), await join(url)];
  const watcher = await join(url, roomOf(unlucky), { isWatcher: true });
  unlucky.send({ kind: 'programme', programme: { kind: 'game', game: 'broken', options: {} } });
  unlucky.send({ kind: 'start' });
  await soon(() => unlucky.ending.value ?? unlucky.state.value.match).toBeDefined();
  unlucky.attach(unlucky.state.value.match?.id, () => {});
  await soon(() => [unlucky.ending.value, watcher.ending.value]).toEqual(['fault', 'fault']);
  other.send({ kind: 'lock', isLocked: true });
  await soon(() => other.state.value.isLocked).toBe(true);
  expect([await figure(url, 'sundown_rooms'), await figure(url, 'sundown_room_faults_total')]).toEqual([1, 1]);
  expect(logged).toMatchObject([
    { level: 'error', room: roomOf(unlucky).code, err: { message: 'The rules are broken' } },
  ]);
});

test('the fullest log has no key, seat or nickname', async () => {
  const { url, logged, stop } = await serve({ logLevel: 'debug' });
  const secrets = { key: randomUUID(), formerKey: randomUUID(), name: 'Calamity' };
  const host = await join(url, NEW, secrets);
  const { path } = (await reserve(url, asking(roomOf(host), secrets))).body;
  await openSocket(url, path, { Origin: 'https://other.example' });
  (await openSocket(url, path)).socket.send(secrets.key);
  await openSocket(url, path);
  await reserve(url, asking({ kind: 'none' }, secrets));
  await stop(0);
  expect(logged.map(({ msg }) => msg)).toEqual(expect.arrayContaining(['A room opened', 'Refused', 'A room closed']));
  for (const secret of [...Object.values(secrets), path.split('=')[1]])
    expect(JSON.stringify(logged)).not.toContain(secret);
});

test('stopping: no new rooms, a game goes on and can be returned to, and everybody is told', async () => {
  const { url, stop } = await serve({ drainTime: 100 });
  const link = await linkTo(url);
  const [racer, waiting] = [await join(link.url), await join(url)];
  const heard = await play([racer]);
  const stopped = stop();
  await soon(() => waiting.ending.value).toBe('shutdown');
  await soon(() => racer.state.value.closesIn).toBeLessThanOrEqual(100);
  for (const answer of [ask(url, 'api/health'), reserve(url), reserve(url, asking(QUICK))])
    expect(await answer).toMatchObject({ status: 503, body: { code: 'shutdown' } });
  await expect(join(url, roomOf(racer))).rejects.toMatchObject({ reason: 'shutdown' });

  link.cut();
  await soon(() => racer.isReturning.value).toBe(true);
  link.mend();
  heard[0] = 0;
  await soon(() => heard[0]).toBeGreaterThan(0);
  expect(racer.state.value.phase).toBe('playing');

  void stop(0.1);
  await stopped;
  await soon(() => racer.ending.value).toBe('shutdown');
  await expect(fetch(url)).rejects.toThrow();
});
