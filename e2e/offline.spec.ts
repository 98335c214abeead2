import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../apps/arcade/src/games/index.ts';
import { expect } from './support/arcade.ts';
import {
  clearBrowserCache,
  fetchNewBuild,
  forgiveMissingFiles,
  isUpdateWaiting,
  offlineCopy,
  retireRevivedWorkers,
  test,
} from './support/offline.ts';

const buildOf = (page) =>
  page
    .locator('script[type=module]')
    .last()
    .getAttribute('src')
    .then((source) => (source.endsWith('-new.js') ? 'new' : 'old'));

function countLoads(page) {
  let loads = 0;
  page.on('load', () => loads++);
  return () => loads;
}

const openPairs = (page) => page.locator('a[href="#/pairs"]').click();

test.describe('with a service worker', () => {
  test.use({ contextOptions: { serviceWorkers: 'allow' } });

  test('after one visit to a sub-path, each game plays through with the host gone', async ({ arcade, host }) => {
    await arcade.open(host.url);
    await offlineCopy(arcade.page);
    const devtools = await arcade.context.newCDPSession(arcade.page);
    expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
    await clearBrowserCache(arcade);
    host.stop();
    await arcade.reopen();

    for (const { id } of GAMES) {
      await arcade.open(`${host.url}?from=chat#/${id}?demo=1&seed=7`);
      await arcade.play();
      await arcade.untilScreen('results', { within: 600_000, gap: 480 });
    }
    expect((await arcade.sounds()).filter(({ peak }) => peak > 0).length).toBeGreaterThan(10);
    await arcade.page.goto(`${host.url}lab.html`);
    await expect(arcade.page.getByRole('heading', { level: 1 })).toBeVisible();
  });

  test('a new build waits through setup, play, pause and results, and loads in the lobby @full', async ({
    arcade,
    host,
  }) => {
    const { page } = arcade;
    await arcade.open(host.url);
    await offlineCopy(page);
    await arcade.open(`${host.url}#/quick-draw`);
    await retireRevivedWorkers(arcade);
    const loads = countLoads(page);
    host.deploy();
    await fetchNewBuild(page);

    // A game that was never visited still comes from the old copy.
    await arcade.open(`${host.url}#/pairs?demo=1&size=easy`);
    await arcade.play();
    await arcade.button('Pause').click();
    await arcade.button('Resume').click();
    await arcade.untilScreen('results', { gap: 480 });
    expect([await isUpdateWaiting(page), loads()]).toEqual([true, 0]);

    await page.evaluate(() => (location.hash = '#/'));
    await expect.poll(loads).toBe(1);
    await arcade.expectScreen('lobby');
    expect(await buildOf(page)).toBe('new');
  });

  test('a new build comes in although requests keep the old worker busy @full', async ({ arcade, host }) => {
    const { page } = arcade;
    await arcade.open(`${host.url}#/pairs`);
    await offlineCopy(page);
    await retireRevivedWorkers(arcade);
    const loads = countLoads(page);
    host.deploy();
    await fetchNewBuild(page);
    await page.evaluate(() => {
      location.hash = '#/';
      for (let request = 0; request < 50; request++)
        setTimeout(() => fetch('icon-192.png').catch(() => {}), 25 * request);
    });
    await expect.poll(loads).toBe(1);
    expect(await buildOf(page)).toBe('new');
  });

  test('a game goes on when another tab takes a new build @full', async ({ arcade, host }) => {
    const { page } = arcade;
    await arcade.open(`${host.url}#/pairs?demo=1&size=easy`);
    await offlineCopy(page);
    await arcade.play();
    await retireRevivedWorkers(arcade);
    const loads = countLoads(page);
    host.deploy();
    const other = await arcade.context.newPage();
    await other.goto(host.url);
    await expect.poll(() => buildOf(other), { timeout: 60_000 }).toBe('new');
    await other.close();

    if (await arcade.button('Resume').isVisible()) await arcade.button('Resume').click();
    await arcade.untilScreen('results', { gap: 480 });
    expect(loads()).toBe(0);
    await page.evaluate(() => (location.hash = '#/'));
    await expect.poll(loads).toBe(1);
    expect(await buildOf(page)).toBe('new');
  });
});

test.describe('without a service worker', () => {
  test.afterEach(({ arcade }) => forgiveMissingFiles(arcade));

  test('a game of a new build opens after one reload', async ({ arcade, host }) => {
    await arcade.open(host.url);
    const loads = countLoads(arcade.page);
    host.deploy();
    await openPairs(arcade.page);
    await arcade.play();
    expect([loads(), await buildOf(arcade.page)]).toEqual([1, 'new']);
  });

  test('a game that stays missing costs one reload, and gets a message @full', async ({ arcade, host }) => {
    await arcade.open(host.url);
    const loads = countLoads(arcade.page);
    const assets = join(host.folder, 'assets');
    for (const file of readdirSync(assets)) if (file.startsWith('rules-')) rmSync(join(assets, file));
    await openPairs(arcade.page);
    await expect(arcade.page.getByRole('alertdialog')).toContainText('could not be fetched');
    expect(loads()).toBe(1);
  });

  test('a game that cannot be fetched gets a message, and opens once the network is back @full', async ({
    arcade,
    host,
  }) => {
    const { page } = arcade;
    await arcade.open(host.url);
    const loads = countLoads(page);
    host.stop();
    await openPairs(page);
    await expect(page.getByRole('alertdialog')).toContainText('Check your connection');
    await page.getByRole('link', { name: 'Back to the lobby' }).click();
    await arcade.expectScreen('lobby');
    expect(loads()).toBe(0);

    host.restart();
    await openPairs(page);
    await arcade.play();
  });
});
