import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { findGame, writeLink, writeRunFile } from '@sundown/arcade/headless';
import { runOf } from '@sundown/arcade/testing/runs';
import { runCommand } from './command.ts';
import { command } from './testing/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'sundown-command-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function fileOf(content) {
  const path = join(folder, 'run.json');
  writeFileSync(path, content);
  return path;
}

const run = runOf('pairs');
const points = `${run.result.score.toLocaleString('en-US')} points`;
const changed = (change) => fileOf(writeRunFile({ ...run, ...change }));

describe('verify', () => {
  test('prints the game, the player and the result of a true run', async () => {
    const { code, out } = await command('verify', changed({}));
    expect(code).toBe(0);
    expect(out).toContain(`Game:    Saloon Pairs (Solo · Normal)\nPlayer:  Kid\nResult:  ${points}\nConfirmed.`);
  });

  test('reads a link out of a message, and asks its host for nothing', async () => {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const site = `http://127.0.0.1:${server.address().port}/`;
    const onConnection = vi.fn();
    server.on('connection', onConnection);
    const { code, out } = await command('verify', '--json', `Beat this: <${writeLink(run, site)}>`);
    await new Promise((resolve) => server.close(resolve));
    expect(code).toBe(0);
    expect(JSON.parse(out)).toMatchObject({
      status: 'confirmed',
      game: 'pairs',
      player: 'Kid',
      score: run.result.score,
    });
    expect(onConnection).not.toHaveBeenCalled();
  });

  test.each([
    ['edited', { result: { ...run.result, score: 99_999 } }],
    ['unchecked', { rulesVersion: 0 }],
    ['refused', { game: 'poker' }],
  ])('exits 1 for a run that is %s', async (status, change) => {
    const plain = await command('verify', changed(change));
    expect(plain.code).toBe(1);
    expect(plain.out).not.toMatch(/^(Confirmed|Result)/m);
    const json = await command('verify', changed(change), '--json');
    expect([json.code, JSON.parse(json.out).status]).toEqual([1, status]);
  });

  test.each([
    [join(folder, 'missing.json'), 'there is no such file'],
    [folder, 'it is a folder'],
    ['http://127.0.0.1/#/pairs', 'not a link to a run'],
    [writeLink(run, 'http://127.0.0.1/').slice(0, -20), 'cut short'],
    [`#/run/${'A'.repeat(40_000)}`, 'past the limit of 32,000 characters'],
  ])('names what is wrong with source %#', async (source, message) => {
    expect(await command('verify', source)).toEqual({ code: 1, out: '', error: expect.stringContaining(message) });
  });

  test('gives the reason as a code too, and the seats of a run that has them', async () => {
    const seats = [{ character: 'doc' }, { character: 'gus' }];
    const jsonOf = async (change) => JSON.parse((await command('verify', '--json', changed(change))).out);
    expect(await jsonOf({ seats, seat: 1 })).toMatchObject({ status: 'edited', code: 'seats.tooMany', seats, seat: 1 });
    expect(await jsonOf({ game: 'poker' })).toMatchObject({ status: 'refused', code: 'run.unknownGame' });
  });

  test('prints the remarks on a confirmed run, and still exits 0', async () => {
    vi.spyOn(findGame('pairs'), 'remarks').mockReturnValue([{ id: 'quick' }]);
    vi.spyOn(findGame('pairs').messages, 'phrase').mockReturnValue('It is very quick.');
    expect(await command('verify', changed({}))).toMatchObject({
      code: 0,
      out: expect.stringMatching(/\nNote: +It is very quick\.$/),
    });
    expect(JSON.parse((await command('verify', '--json', changed({}))).out).remarks).toEqual(['It is very quick.']);
  });

  test('checks an old run that is longer than any of today only with --any-length', async () => {
    const game = findGame('pairs');
    const rules = await game.loadRules();
    vi.spyOn(game, 'longest').mockReturnValue(1000);
    vi.spyOn(game, 'rulesVersion', 'get').mockReturnValue(run.rulesVersion + 1);
    vi.spyOn(game, 'loadRules').mockResolvedValue({ start: (options, seed) => rules.start(options, seed) });
    expect(await command('verify', changed({}))).toMatchObject({
      code: 1,
      out: expect.stringContaining('Add --any-length.'),
    });
    expect((await command('verify', '--any-length', changed({}))).code).toBe(0);
  });

  test('says that a file links to several runs, and checks the one that is asked for', async () => {
    const path = fileOf(['Ann', 'Bo', 'Cy'].map((player) => writeLink({ ...run, player }, '')).join('\n'));
    expect((await command('verify', path)).out).toMatch(/^Run: +1 of 3\..*Player: +Ann/s);
    expect(JSON.parse((await command('verify', path, '--run=3', '--json')).out)).toMatchObject({
      player: 'Cy',
      runs: 3,
    });
    expect(await command('verify', path, '--run=4')).toMatchObject({
      code: 1,
      error: 'There is no run 4: it holds 3.',
    });
  });

  test('knows a link that is encoded from end to end', async () => {
    expect((await command('verify', encodeURIComponent(writeLink(run, 'https://example.org/')))).code).toBe(0);
  });

  test('refuses a file too large for Node to read whole', async () => {
    const path = fileOf('');
    truncateSync(path, 3 * 2 ** 30);
    expect((await command('verify', path)).error).toBe('The file is past the limit of 8,000,000 bytes.');
  });
});

test('no control character reaches the terminal from a run, a file name or an argument', async () => {
  const hostile = '\u001b[2J\u009b\u0007\r\u202e';
  const attempts = [
    () => ['verify', changed({ player: `a${hostile}` })],
    () => ['verify', '--json', changed({ player: `a${hostile}` })],
    () => ['verify', changed({ result: { ...run.result, [hostile]: hostile } })],
    () => ['verify', hostile],
    () => ['verify', '--json', hostile],
    () => [`--${hostile}`],
    () => ['--port', hostile],
    () => [hostile],
  ];
  for (const attempt of attempts) {
    const { out, error } = await command(...attempt());
    expect(out + error).not.toBe('');
    expect((out + error).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test.each([
  [['--help'], /^Usage: sundown-arcade \[--port N\]/],
  [['verify', '-h'], /^Usage: sundown-arcade verify.*--json/],
  [['--version'], manifest.version],
])('%j answers and exits 0', async (args, answer) => {
  expect(await command(...args)).toEqual({ code: 0, out: expect.stringMatching(answer), error: '' });
});

test.each([
  [['--prot', '80'], 'There is no option “--prot”'],
  [['--constructor'], 'There is no option'],
  [['verify', '--port=1', 'a'], 'There is no option “--port”'],
  [['verfy', 'a'], 'There is no command “verfy”'],
  [['verify'], 'one file or link'],
  [['verify', 'a', 'b'], 'one file or link'],
  [['verify', '--json=no', 'a'], '--json takes no value'],
  [['verify', '--run=0', 'a'], '--run takes a whole number from 1'],
  [['--port'], '--port needs a value'],
  [['--data', '--host'], '--data needs a value'],
  [['reports', '--data', '--json'], '--data needs a value'],
  [['--port', '65536'], 'not a whole number from 0 to 65535'],
  [['--port', '-1'], 'not a whole number'],
  [['--port=0x50'], 'not a whole number'],
  [['--port='], 'not a whole number'],
  [['--host=everywhere'], 'of --host is not an IP address'],
  [['--public-url', 'arcade.example'], 'is not an address such as'],
  [['--allow-origin', '*'], 'is not a list of sites'],
  [['--trust-proxy', 'true'], 'is not a list of addresses'],
  [['--trust-proxy', '10.0.0.0/99'], '--trust-proxy takes addresses'],
  [['--redis', 'redis://127.0.0.1:1'], '--redis needs --public-url'],
  [['--log-level', 'loud'], 'is not one of silent, error'],
  [['--metrics-token', 'short'], 'at least 16'],
])('%j is a mistake', async (args, message) => {
  expect(await command(...args)).toEqual({ code: 2, out: '', error: expect.stringContaining(message) });
});

test('says that a port is in use, and that the site is not built', async () => {
  const other = createServer();
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const { port } = other.address();
  const error = `Port ${port} is in use. Choose another with --port.`;
  expect(await command('--port', String(port))).toEqual({ code: 2, out: '', error });
  other.close();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(await runCommand([], join(folder, 'nowhere'))).toBe(2);
  expect(console.error).toHaveBeenLastCalledWith(expect.stringContaining('not built'));
});
