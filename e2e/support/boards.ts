import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findGame } from '../../apps/arcade/src/games/index.ts';
import { dailyRound } from '../../apps/arcade/src/runs/daily-rounds.ts';
import { drivenRun } from '../../apps/arcade/src/testing/runs.ts';
import { clientOf } from '../../apps/server/src/boards/testing/api.ts';
import { startCommand } from '../../apps/server/src/testing/programs.ts';
import { Arcade, expect, test as base } from './arcade.ts';
import { forgiveMissingFiles } from './offline.ts';
import { FRAME, playersFinished, takeTheWheel } from './rally.ts';
import { storedData } from './visits.ts';

export { expect };

export const test = base.extend({
  /** The built command with empty boards, which can be stopped and started again on the same port and data. */
  // oxlint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const data = mkdtempSync(join(tmpdir(), 'sundown-boards-'));
    let running = await startCommand(['--data', data]);
    const { url, port } = running;
    const start = async () => (running = await startCommand(['--data', data], { port }));
    await use({ url, data, ...clientOf(url), start, stop: () => running.stop() });
    await running.stop();
    rmSync(data, { recursive: true, force: true });
  },

  /** Opens a browser on that server, with a profile of its own. */
  newPlayer: async ({ server, viewport, pictures }, use) => {
    const players = [];
    await use(async (device) => {
      const options = { baseURL: server.url, viewport, serviceWorkers: 'block', ...device };
      players.push(new Arcade(mkdtempSync(join(tmpdir(), 'sundown-')), options, { pictures }));
      await players.at(-1).launch();
      return players.at(-1);
    });
    for (const player of players) {
      await player.context.close();
      rmSync(player.folder, { recursive: true, force: true });
      forgiveMissingFiles(player);
    }
    expect(players.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export const link = ({ page }, name) => page.getByRole('link', { name, exact: true });

/** Answers the consent, which is open or about to be. */
export async function agree(arcade, name) {
  await arcade.page.getByRole('dialog').getByLabel('Nickname').fill(name);
  await arcade.button('Agree and join').click();
  await expect(arcade.button('Agree and join')).toHaveCount(0);
}

export async function joined(newPlayer, name, device) {
  const player = await newPlayer(device);
  await player.open('#/settings');
  await player.button('Join the boards').click();
  await agree(player, name);
  return player;
}

export async function tokenOf({ page }) {
  const { server, byServer } = JSON.parse((await storedData(page))['sundown:boards']);
  return byServer[server].token;
}

/** From the setup to the results, by real keys. Gives the time. */
export async function driveTrial(arcade, trial, createDriver) {
  await arcade.play();
  // A trial is the same under every seed.
  const drive = takeTheWheel(arcade, trial, 1, createDriver);
  await drive.until(playersFinished);
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp']) await arcade.page.keyboard.up(key);
  await arcade.untilScreen('results', { gap: 4 * FRAME });
  await arcade.advance(1000, 500);
  return drive.twin.result().races[0].rows[0].time;
}

export function dailyRaceOf(date, hands) {
  const { options, seed } = dailyRound(findGame('rally'), date);
  return drivenRun(options, { hands, seed });
}
