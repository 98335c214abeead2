// The built command, through its HTTP API, while its database is in trouble. `pnpm test:hosting` runs it.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join as joinPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packRun } from '@sundown/arcade/headless';
import { trialOf } from '@sundown/arcade/testing/runs';
import { createRandom } from '@sundown/core';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { clientOf } from '../boards/testing/api.ts';
import { figure, goesOn, join, play, untilTheEnd } from '../testing/pages.ts';
import { runCommand, startCommand } from '../testing/programs.ts';
import { describeDatabases, flagsOf, temporaryFolder } from './testing/databases.ts';
import { runOn, startPostgres } from './testing/postgres.ts';

const { FULL, HOSTING } = process.env;
const board = 'rally/trial/red-canyon';
const KILLS = FULL ? 50 : 3;

async function start(location) {
  const program = await untilTheEnd(startCommand(flagsOf(location)));
  return { ...program, ...clientOf(program.url) };
}

const drives = [];

/** Gives a function that gives new players, each with a drive that no other has. */
function createDrivers() {
  let hands = 0;
  return async (server) => {
    const body = (drives[++hands] ??= packRun(trialOf(hands)));
    return { body, ...(await server.join('Kid')) };
  };
}

async function send(server, driver) {
  driver.entry = (await server.ask('sendRun', driver)).all.entry;
  return driver;
}

async function wholeBoard(server, period = 'all') {
  const entries = [];
  let answer;
  do {
    answer = await server.ask('getBoard', {
      board,
      query: { period, limit: 100, ...(answer && { page: answer.next }) },
    });
    entries.push(...answer.entries);
  } while (answer.next);
  expect(answer.total).toBe(entries.length);
  expect(entries).toEqual(entries.toSorted((a, b) => a.score - b.score || a.id - b.id));
  return entries;
}

const held = (entries) => entries.map(({ player, id }) => `${player} has ${id}`).sort();
const promised = (drivers) => drivers.map(({ id, entry }) => `${id} has ${entry}`).sort();

/** Gives a function that says whether a server holds the writers' lock, without taking it. */
async function watchWriting({ database }) {
  // SQLite locks byte 120 of the log's index.
  const holds = (locks, pid) => new RegExp(`WRITE ${pid} \\S+ 120 `).test(locks);
  if (!database) return async ({ child }) => holds(await readFile('/proc/locks', 'utf8'), child.pid);
  const client = new pg.Client(database);
  await client.connect();
  onTestFinished(() => client.end());
  return async () => (await client.query("select 1 from pg_locks where locktype = 'advisory'")).rowCount > 0;
}

const logOf = ({ output }) => output.stderr.trim().split('\n').map(JSON.parse);

/** A race is in play and an entry is made. Then `begin` starts the trouble, and gives what ends it. */
async function livesThrough(location, begin, { cause, canRead }) {
  const server = await start(location);
  const newDriver = createDrivers();
  const drivers = [await send(server, await newDriver(server))];
  const waiting = [await newDriver(server), await newDriver(server)];
  const racer = await join(server.url);
  const heard = await play([racer]);

  const end = await begin(server);
  // A database may have room left in what it has already taken.
  const players = [];
  for (let answer; (answer = await server.attempt('createPlayer', { body: { name: 'Kid' } })).status === 200;)
    expect(players.push(answer.body)).toBeLessThan(5000);
  for (const driver of waiting) {
    const { status, headers, body } = await server.attempt('sendRun', driver);
    expect([status, headers.get('Retry-After'), body.code]).toEqual([503, '5', 'unavailable']);
    expect(body.message).toContain('database is away or full');
  }
  if (canRead) expect(held(await wholeBoard(server))).toEqual(promised(drivers));
  expect(await figure(server.url, 'sundown_database_failing')).toBe(1);
  await join(server.url);
  await goesOn(heard);

  await end();
  for (const driver of waiting) drivers.push(await send(server, driver));
  await goesOn(heard);
  expect(racer.ending.value).toBeUndefined();
  expect(await figure(server.url, 'sundown_database_failing')).toBe(0);
  await server.stop();
  const log = logOf(server).map(({ msg }) => msg);
  expect(log[0]).toMatch(cause);
  expect(log).toContain('The database can write again');
  expect(log.join()).not.toMatch(/sesame|A request failed/);

  const next = await start(location);
  expect(held(await wholeBoard(next))).toEqual(promised(drivers));
  for (const { token } of players) await next.ask('getMe', { token });
  await next.stop();
}

/** A file system of its own, in memory. Only root may mount one. */
function smallDisk(kilobytes) {
  const folder = temporaryFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${kilobytes}k`, 'tmpfs', folder]);
  onTestFinished(() => void execFileSync('umount', ['--lazy', folder]));
  chmodSync(folder, 0o755);
  const filler = joinPath(folder, 'filler');
  function fill() {
    expect(() => writeFileSync(filler, Buffer.alloc(kilobytes * 1024))).toThrow('ENOSPC');
    return () => rmSync(filler);
  }
  return { folder, fill };
}

async function ownPostgres(parent) {
  const postgres = await startPostgres(parent);
  onTestFinished(() => postgres.remove());
  return { ...postgres, location: { database: await postgres.createDatabase() } };
}

describe.runIf(HOSTING)('the command', () => {
  describeDatabases('killed', ({ newLocation }) => {
    const title = `${KILLS} times as it enters a run, it loses nothing that it acknowledged, and doubles nothing`;
    test(title, { timeout: KILLS * 60_000 }, async ({ annotate }) => {
      const [location, random, newDriver] = [await newLocation(), createRandom(1873, 'kills'), createDrivers()];
      const drivers = [];
      const fates = { undone: 0, keptUnanswered: 0, acknowledged: 0 };
      let server = await start(location);
      const isWriting = await watchWriting(location);
      for (let kill = 0; kill < KILLS; kill++) {
        const driver = await newDriver(server);
        drivers.push(driver);
        let isOver = false;
        const sending = Promise.allSettled([send(server, driver)]).finally(() => (isOver = true));
        // In turn: inside its transaction, as that ends, and as the answer arrives.
        while (!isOver && !(await isWriting(server))) await sleep(1);
        if (kill % 3 === 0) await sleep(random.between(0, 5));
        else if (kill % 3 === 1) while (await isWriting(server));
        else await sending;
        expect(await server.stop('SIGKILL')).toBe('SIGKILL');
        const [{ reason }] = await sending;
        // It was cut off, and not refused.
        if (reason) expect(reason).toBeInstanceOf(TypeError);

        server = await start(location);
        const found = await wholeBoard(server);
        expect(held(found)).toEqual(expect.arrayContaining(promised(drivers.filter(({ entry }) => entry))));
        fates[driver.entry ? 'acknowledged' : found.length === drivers.length ? 'keptUnanswered' : 'undone']++;
        if (!driver.entry) await send(server, driver);
      }
      for (const driver of drivers) {
        const { runs, entries } = await server.ask('getMyData', { token: driver.token });
        // For all time, and for its week.
        expect([...runs, ...entries].map(({ id }) => id)).toEqual(Array(3).fill(driver.entry));
      }
      expect(held(await wholeBoard(server))).toEqual(promised(drivers));
      await annotate(JSON.stringify(fates));
      if (FULL) expect(fates.undone).toBeGreaterThan(0);
    });
  });

  test('lives through a limit on the size of its files', async () => {
    const limit = ({ child }, bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    const begin = (server) => (limit(server, 4096), () => limit(server, 'unlimited'));
    await livesThrough({ data: temporaryFolder() }, begin, {
      cause: /arcade\.db can't be used: disk I\/O/,
      canRead: true,
    });
  });

  describe.runIf(FULL && process.getuid() === 0)('on a disk that fills up', () => {
    test('lives through it with SQLite, and leaves no half of a backup', async () => {
      const { folder, fill } = smallDisk(4096);
      await livesThrough({ data: folder }, fill, { cause: /disk is full/, canRead: true });
      const other = smallDisk(64);
      const backup = await runCommand('backup', joinPath(other.folder, 'backup.db'), '--data', folder);
      expect(backup).toMatchObject({ code: 1, errors: expect.stringMatching(/backup\.db.*disk is full/) });
      expect(readdirSync(other.folder)).toEqual([]);
    });

    test('lives through it with PostgreSQL', async () => {
      const { folder, fill } = smallDisk(80_000);
      await livesThrough((await ownPostgres(folder)).location, fill, { cause: /No space left/, canRead: true });
    });
  });

  test('lives through a PostgreSQL that crashes and returns', async () => {
    const postgres = await ownPostgres();
    const begin = () => postgres.stop().then(() => postgres.start);
    await livesThrough(postgres.location, begin, { cause: /postgres:.* can't be used: connect ECONNREFUSED/ });
  });

  test.runIf(FULL)('lives through a PostgreSQL that hangs', async () => {
    const { location, pid } = await ownPostgres();
    async function begin() {
      const own = "select pid from pg_stat_activity where application_name = 'sundown-arcade'";
      const pids = [pid(), ...(await runOn(location.database, own)).rows.map((row) => row.pid)];
      const signal = (name) => pids.forEach((one) => process.kill(one, name));
      signal('SIGSTOP');
      let isStopped = true;
      onTestFinished(() => isStopped && signal('SIGCONT'));
      return () => ((isStopped = false), signal('SIGCONT'));
    }
    await livesThrough(location, begin, { cause: /can't be used: .*timeout/ });
  });

  test('two that start at once on one empty PostgreSQL agree, and enter a drive once', async () => {
    const { location } = await ownPostgres();
    const pair = await Promise.all([start(location), start(location)]);
    const [drivers, newDriver] = [[], createDrivers()];
    while (drivers.length < 6) drivers.push(await newDriver(pair[drivers.length % 2]));
    const [first, second] = await Promise.all(
      pair.map((server) => Promise.all(drivers.map(async (driver) => (await send(server, driver)).entry))),
    );
    expect(first).toEqual(second);

    const claimants = [await newDriver(pair[0]), await pair[1].join('Copycat')];
    const { body } = claimants[0];
    const claims = await Promise.all(claimants.map(({ token }, at) => pair[at].attempt('sendRun', { token, body })));
    expect(claims.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    const won = claims.findIndex(({ status }) => status === 200);
    drivers.push({ ...claimants[won], entry: claims[won].body.all.entry });
    expect(held(await wholeBoard(pair[0]))).toEqual(promised(drivers));
    expect(await wholeBoard(pair[1])).toEqual(await wholeBoard(pair[0]));
    expect(pair.map(({ output }) => output.stderr)).toEqual(['', '']);
  });

  test('is backed up and moderated while it runs, moved to PostgreSQL, and restored there', async () => {
    const [{ location }, data, newDriver] = [await ownPostgres(), temporaryFolder(), createDrivers()];
    const file = joinPath(temporaryFolder(), 'backup.db');
    const succeeds = async (...args) => expect(await runCommand(...args)).toMatchObject({ code: 0, errors: '' });
    const old = await start({ data });
    const [ann, bo] = [await send(old, await newDriver(old)), await send(old, await newDriver(old))];
    const before = await wholeBoard(old);
    await succeeds('backup', file, '--data', data);
    await succeeds('ban', bo.id, '--data', data);
    expect(await old.refusal('sendRun', bo)).toBe('403 banned');

    const move = ['move', '--data', data, ...flagsOf(location)];
    expect(await runCommand(...move)).toMatchObject({ code: 1, errors: expect.stringContaining('Stop the server') });
    await old.stop('SIGKILL');
    await succeeds(...move);
    const moved = await start(location);
    expect(held(await wholeBoard(moved))).toEqual(promised([ann]));
    await succeeds('restore', file, '--replace', ...flagsOf(location));
    expect(await wholeBoard(moved)).toEqual(before);
    expect(await moved.ask('getMe', { token: bo.token })).toMatchObject({ id: bo.id });
  });
});
