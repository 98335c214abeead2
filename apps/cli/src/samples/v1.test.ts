// What the command of 0.1.0 promised, tried on files that it was released with. command.test.ts has its mistakes and its help.
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '@sundown/server';
import { DEFAULTS } from '@sundown/server/settings';
import { temporaryFolder } from '@sundown/server/testing/databases';
import { command } from '../testing/command.ts';

vi.mock('@sundown/server', { spy: true });
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const pathOf = (name) => fileURLToPath(new URL(`../../../arcade/src/samples/v1/${name}`, import.meta.url));
const [quickDraw] = readFileSync(pathOf('links.txt'), 'utf8').split('\n');
const run = JSON.parse(readFileSync(pathOf('run.json'), 'utf8'));

function verifyInput(text, ...flags) {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(text)]));
  return command('verify', ...flags, '-');
}

test('verify confirms a link in a message, in the same four lines', async () => {
  const { code, out } = await command('verify', `Beat this: ${quickDraw}`);
  expect([code, ...out.split('\n').slice(0, 4)]).toEqual([
    0,
    'Game:    Quick Draw (Classic)',
    'Player:  牛仔 Kid',
    'Result:  1,900 points',
    'Confirmed. Replaying its inputs gives exactly this result.',
  ]);
});

test('verify --json has every field that it had', async () => {
  const { code, out } = await command('verify', '--json', pathOf('run.json'));
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    status: 'confirmed',
    message: expect.any(String),
    game: 'rally',
    options: run.options,
    seed: run.seed,
    speed: 100,
    player: '牛仔 Kid',
    score: 112_072,
    result: expect.stringContaining('1:52.072'),
  });
});

test.each([
  ['confirmed', 0, quickDraw],
  ['edited', 1, JSON.stringify({ ...run, steps: run.steps + 1 })],
  ['unchecked', 1, JSON.stringify({ ...run, rulesVersion: 999 })],
  ['refused', 1, 'howdy'],
])('standard input that is %s exits %i', async (status, exitCode, text) => {
  const { code, out } = await verifyInput(text, '--json');
  expect([code, JSON.parse(out)]).toMatchObject([exitCode, { status, message: expect.any(String) }]);
});

test('it serves on loopback alone, at 1873 unless --port says otherwise', async () => {
  expect(DEFAULTS.port).toBe(1873);
  vi.stubEnv('SUNDOWN_DATA', temporaryFolder());
  // The command's handlers of signals must not outlive the test.
  vi.spyOn(process, 'on').mockReturnThis();
  const { code, out } = await command('--port', '0');
  const server = await startServer.mock.results[0].value;
  onTestFinished(() => server.stop(0));
  const [, address] = /^Sundown Arcade is open at (http:\/\/127\.0\.0\.1:\d+\/)\nCtrl\+C closes it\.$/.exec(out);
  expect(code).toBe(0);
  expect(await (await fetch(`${address}command.ts`)).text()).toContain('export async function command');
});
