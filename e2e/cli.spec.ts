import { writeFileSync } from 'node:fs';
import { runCommand } from './support/command.ts';
import { pairsPlayer } from './support/pairs.ts';
import { createRoom, expect, joinRoom, test } from './support/room.ts';
import { downloadFrom, openLastRun } from './support/visits.ts';

// The package test runs these against the installed command too.

test('the command serves a playable arcade, and verifies a run saved from it', async ({ arcade, baseURL }, info) => {
  const { page } = arcade;
  await arcade.open('#/pairs?size=easy');
  await arcade.play();
  await pairsPlayer(arcade).finish();
  const score = await page.locator('#final-score').textContent();
  await openLastRun(arcade);
  const saved = await downloadFrom(page, arcade.button('Save file'));

  const file = info.outputPath('run.json');
  writeFileSync(file, saved);
  expect(runCommand('verify', file)).toMatchObject({ status: 0, stdout: expect.stringContaining(`${score} points`) });
  const run = JSON.parse(saved);
  writeFileSync(file, JSON.stringify({ ...run, result: { ...run.result, score: run.result.score + 1 } }));
  expect(runCommand('verify', file)).toMatchObject({ status: 1, stdout: expect.stringContaining('Not confirmed') });

  const second = runCommand('--port', new URL(baseURL).port);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('is in use') });
});

test('the command hosts a room', async ({ newFriend }) => {
  test.skip(!process.env.SUNDOWN_ARCADE, 'The tests of rooms show it for the built command.');
  const [host, guest] = [await newFriend(), await newFriend()];
  await joinRoom(guest, await createRoom(host, 'Ann'), 'Bo');
  await expect(host.page.locator('#roster')).toContainText(/Ann.*Bo/s);
});

test('the command looks after its boards', () => {
  test.skip(!process.env.SUNDOWN_ARCADE, 'The tests of the database show it for the built command.');
  const [data, file] = [test.info().outputPath('data'), test.info().outputPath('backup.db')];
  expect(runCommand('restore', 'apps/server/src/database/samples/v1/backup.db', '--data', data).status).toBe(0);
  expect(runCommand('rename', '1', 'Annie', '--data', data).status).toBe(0);
  expect(runCommand('backup', file, '--data', data).status).toBe(0);
  expect(runCommand('restore', file, '--replace', '--data', data).status).toBe(0);
  expect(runCommand('players', 'annie', '--data', data).stdout).toContain('Player 1: Annie');
});
