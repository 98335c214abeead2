// Debian's PostgreSQL, on a free loopback port and in a folder that is removed again.
import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../../testing/programs.ts';

const DEBIAN = '/usr/lib/postgresql';

/** The newest that Debian has installed, or else the one on the path. */
export function program(name: string) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map(Number) : [];
  return versions.length > 0 ? join(DEBIAN, String(Math.max(...versions)), 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function account() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Any number of statements, outside any transaction. */
export async function runOn(url: string, statements: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statements).finally(() => client.end());
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

export async function startPostgres(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'sundown-postgres-'));
  const user = account();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const setup = ['-D', folder, '-U', 'arcade', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(program('initdb'), setup, options);
  const port = await freePort();
  // It asks for no password. This one is there for tests to look for in logs.
  const urlOf = (name: string) => `postgres://arcade:open-sesame@127.0.0.1:${port}/${name}`;
  let server: ChildProcess;
  let databases = 0;

  const run = (statement: string) => runOn(urlOf('postgres'), statement);

  const isRunning = () => server.exitCode === null && server.signalCode === null;
  const quit = () => server.kill('SIGQUIT');

  async function start() {
    const listening = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    server = spawn(program('postgres'), listening, { ...options, stdio: 'ignore' });
    process.once('exit', quit);
    for (let tries = 0; ; tries++) {
      try {
        return await run('select 1');
      } catch (error) {
        if (tries === 1200 || !isRunning()) throw error;
        await sleep(50);
      }
    }
  }

  /** As in a crash: it says goodbye to nobody, and recovers from its log at the next start. */
  async function stop() {
    process.off('exit', quit);
    if (isRunning() && quit()) await once(server, 'exit');
  }

  await start();
  return {
    start,
    stop,
    pid: () => server.pid,
    /** Gives the URL of a new, empty one. */
    async createDatabase() {
      const name = `arcade_${++databases}`;
      await run(`create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}
