import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { packRun } from '@sundown/arcade/headless';
import { runOf } from '@sundown/arcade/testing/runs';
import { ring } from '@sundown/arcade/testing/tracks';
import { closedFolder, describeDatabases, flagsOf, temporaryFolder } from '@sundown/server/testing/databases';
import { addPlayer, addReport, addTrial, bytesIn, markNewer, standings } from '@sundown/server/testing/rows';
import { command } from '../testing/command.ts';
import { USAGES } from './usage.ts';

afterEach(() => vi.unstubAllEnvs());

/** Nothing listens there, and no test gets as far as asking. */
const NOWHERE = 'postgres://arcade:open-sesame@127.0.0.1:1/arcade';

describeDatabases('the operator', ({ newLocation, open }) => {
  /** Player N has entry N. */
  async function arcadeOf(...names) {
    const location = await newLocation();
    const database = await open(location);
    await database.write(async (db) => {
      for (const [at, name] of names.entries()) await addTrial(db, await addPlayer(db, name), 61_000 + at);
    });
    const run = (name, ...args) => command(name, ...flagsOf(location), ...args);
    async function done(...args) {
      const { code, out, error } = await run(...args);
      expect([code, error]).toEqual([0, '']);
      return out;
    }
    return { ...database, run, done };
  }

  it('lists reports, and settles them in each way', async () => {
    const { done, read, write } = await arcadeOf('Ann', 'Bo', 'Cy', 'Di');
    await write(async (db) => {
      await addReport(db, 1, 4, 'copied');
      await addReport(db, 2, 1, 'name');
      await addReport(db, 3, 1, 'cheating');
      await addReport(db, 3, 2, 'name');
      await addReport(db, 4, 1, 'cheating');
      await addTrial(db, 4, 60_000);
    });
    expect((await done('reports')).split('\n')).toEqual([
      'Entry  Reports             Board                   Score     Player  Name',
      '3      1 cheating, 1 name  rally/trial/red-canyon  1:01.002  3       Cy',
      '1      1 copied            rally/trial/red-canyon  1:01.000  1       Ann',
      '2      1 name              rally/trial/red-canyon  1:01.001  2       Bo',
      '4      1 cheating          (bettered since)                  4       Di',
    ]);
    expect(await done('dismiss', '1')).toBe('Dismissed 1 report of entry 1.');
    expect(await done('rename', '2', ' Bonnie ')).toBe('Player 2 was: Bo\nPlayer 2 is now: Bonnie');
    expect(await done('remove', '3')).toBe('Removed entry 3 of player 3: Cy');
    expect(await done('ban', '4')).toBe('Player 4 is banned: Di');
    expect(await done('reports')).toBe('There are no reports.');
    expect(await read(standings)).toEqual(['Ann 61000', 'Bonnie 61001']);
    expect(await done('players', 'dI')).toBe('Player 4 (banned): Di\n  Entry 5: 1:00.000 on rally/trial/red-canyon');
    await done('unban', '4');
    expect(await read(standings)).toEqual(['Di 60000', 'Ann 61000', 'Bonnie 61001']);
    expect(JSON.parse(await done('reports', '--json'))).toMatchObject({ reports: [{ entry: 4 }], hasMore: false });
  });

  it('finds a gallery’s tracks and their reports, and keeps or removes them', async () => {
    const { done, run, write } = await arcadeOf('Ann', 'Bo');
    await write(async (db) => {
      for (const [size, name] of ['Loop', 'Rude\u001b[2J'].entries()) {
        const listing = { state: 'listed', makerId: 1, name, namedCode: ring({ size }), publishedAt: size };
        await db
          .insertInto('tracks')
          .values({ board: `ring ${size}`, code: '', players: 1, ...listing })
          .execute();
        await db
          .insertInto('trackReports')
          .values({ trackId: size + 1, playerId: 2, reason: 'offensive', createdAt: 0 })
          .execute();
      }
    });
    expect((await done('reports')).split('\n')).toEqual([
      'Track  Reports      Players  Maker  Name',
      '1      1 offensive  1        1      Loop',
      '2      1 offensive  1        1      Rude�[2J',
    ]);
    expect(await done('link-track', '1', '--public-url', 'https://arcade.example')).toBe(
      `https://arcade.example/#/track/${ring()}`,
    );
    expect(await done('dismiss-track', '1')).toBe('Dismissed 1 report of track 1.');
    expect(await done('remove-track', '2')).toBe('Removed track 2 of player 1: Rude�[2J');
    expect(await done('reports')).toBe('There are no reports.');
    expect(JSON.parse(await done('tracks', 'O', '--json'))).toMatchObject({ tracks: [{ track: 1, name: 'Loop' }] });
    expect(await run('remove-track', '2')).toMatchObject({ code: 1, error: expect.stringContaining('no track 2') });
  });

  it('gets a link to an entry, which verify confirms', async () => {
    const { done, write } = await arcadeOf('Ann');
    await write((db) => addTrial(db, 1, 1, { packed: packRun(runOf('pairs')) }));
    const link = await done('link', '2', '--public-url', 'https://arcade.example');
    expect(link).toMatch(/^https:\/\/arcade\.example\/#\/run\/[\w-]+$/);
    expect(await command('verify', link)).toMatchObject({ code: 0, out: expect.stringContaining('Player:  Ann') });
  });

  it('sees names as text, and searches for them as text', async () => {
    const { done, write } = await arcadeOf('a\u001b[2J\u009b\r\nPlayer 9\u202e', '100%', "'); --", '=SUM(<b>');
    await write((db) => addReport(db, 1, 2, 'name'));
    const shown = [['reports'], ['reports', '--json'], ['players', 'a'], ['players', 'a', '--json'], ['ban', '1']];
    for (const args of [...shown, ['remove', '1'], ['rename', '1', 'Ann']])
      expect(await done(...args)).toContain('a�[2J���Player 9�');
    const found = async (text) => JSON.parse(await done('players', text, '--json')).players.map(({ name }) => name);
    expect([await found('%'), await found("')"), await found('<B'), await found('_')]).toEqual([
      ['100%'],
      ["'); --"],
      ['=SUM(<b>'],
      [],
    ]);
  });

  it('backs up and restores, and is told what can’t be done', async () => {
    const { run, done, read } = await arcadeOf('Ann');
    const folder = temporaryFolder();
    const file = join(folder, 'backup.db');
    expect(await done('backup', file)).toBe(`Backed up 1 player, 1 run and 0 groups to ${file}`);
    await done('remove', '1');
    for (const [message, ...args] of [
      ['is there already', 'backup', file],
      ['no such file or directory', 'backup', join(folder, 'no', 'backup.db')],
      ['no such file or directory', 'restore', join(folder, 'none.db')],
      ['directory', 'restore', folder],
      ['Add --replace', 'restore', file],
      ['There is no entry 1.', 'remove', '1'],
      ['There is no player 7.', 'ban', '7'],
    ])
      expect(await run(...args)).toEqual({ code: 1, out: '', error: expect.stringContaining(message) });
    expect(await done('restore', file, '--replace')).toMatch(/^Restored 1 player, 1 run and 0 groups to [^@]+$/);
    expect(await read(standings)).toEqual(['Ann 61000']);
    expect(readdirSync(folder)).toEqual(['backup.db']);
  });
});

function everyCommand(data) {
  const file = join(temporaryFolder(), 'backup.db');
  const samples = { file, text: 'a', entry: '1', player: '1', track: '1', name: 'Ann' };
  return Object.entries(USAGES).map(([name, { takes }]) => [
    name,
    ...takes.map((part) => samples[part]),
    ...(name === 'move' ? ['--database', NOWHERE] : []),
    ...flagsOf({ data }),
  ]);
}

it('no command touches a data folder of a newer release, or restores its file', async () => {
  const [data, other] = [await closedFolder(markNewer), join(temporaryFolder(), 'data')];
  const before = bytesIn(data);
  for (const args of [...everyCommand(data), ['restore', join(data, 'arcade.db'), '--data', other]])
    expect(await command(...args)).toEqual({ code: 1, out: '', error: expect.stringContaining('a newer release') });
  expect(await command('--port=0', '--data', data)).toMatchObject({ code: 2, error: expect.stringContaining('newer') });
  expect(bytesIn(data)).toEqual(before);
  expect(existsSync(other)).toBe(false);
});

it('a mistyped folder does not become a database, and --data comes before the variable for PostgreSQL', async () => {
  vi.stubEnv('SUNDOWN_DATABASE', NOWHERE);
  const data = join(temporaryFolder(), 'dtaa');
  for (const args of everyCommand(data).filter(([name]) => name !== 'restore'))
    expect(await command(...args)).toMatchObject({ code: 1, error: expect.stringContaining(`no boards at ${data}`) });
  expect(existsSync(data)).toBe(false);
});

it.each([
  [['backup'], 'Write it as: sundown-arcade backup <file>.'],
  [['backup', NOWHERE], 'is not a file'],
  [['rename', '1', 'Billy', 'the', 'Kid'], 'rename <player> <name>'],
  [['rename', '1', '\u200b'], 'name'],
  [['ban', 'Ann'], '“Ann” is not the number of a player'],
  [['remove', '1e3'], 'is not the number of an entry'],
  [['reports', '--replace'], 'There is no option “--replace”'],
  [['reports', '--data=a', '--database', NOWHERE], 'not both'],
  [['move'], 'move needs --database'],
  [['--data=a', 'reports'], 'Put reports before the options.'],
])('%j is a mistake', async (args, message) => {
  const { code, error } = await command(...args);
  expect([code, error]).toEqual([2, expect.stringContaining(message)]);
  expect(error).not.toContain('sesame');
});

it('the help names every command', async () => {
  for (const args of [['--help'], ['ban', '--help']]) {
    const { out } = await command(...args);
    for (const name of Object.keys(USAGES)) expect(out).toContain(name);
  }
});
