import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFiles } from '../../apps/server/src/http/files.ts';
import { test as base, expect } from './arcade.ts';

const SUB_PATH = 'games/wild west/';
/** Milliseconds that stand in for Chromium's 30 s. */
const IDLE = 2000;

/** Waits until the service worker has the page, and gives the paths that it keeps. */
export async function offlineCopy(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100, timeout: 60_000 });
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
}

/** Leaves the offline copy as the only place where the browser has the site's files. */
export async function clearBrowserCache({ context, page }) {
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
}

export const isUpdateWaiting = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

export async function fetchNewBuild(page) {
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(() => isUpdateWaiting(page)).toBe(true);
}

/**
 * Chromium stops the old worker to let a new one in. A request that arrives meanwhile starts it again, and the new one
 * then waits until it has been idle for 30 s. Under a debugger a worker never counts as idle, so this stops it instead.
 */
export async function retireRevivedWorkers({ context, page }) {
  const devtools = await context.newCDPSession(page);
  const [stopped, waiting] = [new Set(), new Set()];
  devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { versionId, status, runningStatus } of versions) {
      waiting[status === 'installed' ? 'add' : 'delete'](versionId);
      if (status !== 'activated' || waiting.size === 0) continue;
      if (runningStatus === 'stopping') stopped.add(versionId);
      if (runningStatus === 'running' && stopped.delete(versionId))
        setTimeout(() => devtools.send('ServiceWorker.stopWorker', { versionId }).catch(() => {}), IDLE);
    }
  });
  await devtools.send('ServiceWorker.enable');
}

/** Changes the built site as a new build would: each script and each pack of words gets a new name, and the old ones go. */
function rebuild(folder) {
  const packs = readdirSync(join(folder, 'assets/words/en')).map((file) => file.replace('.json', ''));
  const renamed = (text) =>
    text.replaceAll(/(-[\w-]{8})\.js\b/g, '$1-new.js').replaceAll(new RegExp(packs.join('|'), 'g'), '$&-new');
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|json|html)$/.test(name))) {
    const text = renamed(readFileSync(join(folder, file), 'utf8'));
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), text.replaceAll(/(?<=revision"?:")\w+/g, 'new'));
  }
}

/** `host` has its own copy of the built site, under a sub-path. */
export const test = base.extend({
  host: async ({ arcade }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'sundown-host-'));
    cpSync('dist', join(root, SUB_PATH), { recursive: true });
    const server = createServer(serveFiles(root));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    const stop = () => server.close().closeAllConnections();
    await use({
      url: new URL(SUB_PATH, `http://127.0.0.1:${port}/`).href,
      folder: join(root, SUB_PATH),
      deploy: () => rebuild(join(root, SUB_PATH)),
      /** Serves another built site in its place. */
      replaceWith(site) {
        rmSync(join(root, SUB_PATH), { recursive: true });
        cpSync(site, join(root, SUB_PATH), { recursive: true });
      },
      stop,
      restart: () => server.listen(port, '127.0.0.1'),
    });
    // First, or a page that is still fetching would report the host gone.
    await arcade.context.close();
    stop();
    rmSync(root, { recursive: true });
  },
});

/** The browser reports each file that it could not fetch. */
export function forgiveMissingFiles(arcade) {
  arcade.errors = arcade.errors.filter((error) => !error.startsWith('Failed to load resource'));
}

/** A language's files are stored all at once, so any one shows that they all are. */
export const untilLanguageIsKept = (page, tag) =>
  expect
    .poll(() =>
      page.evaluate(async (end) => {
        const name = (await caches.keys()).find((each) => each.endsWith(end));
        return name ? (await (await caches.open(name)).keys()).length : 0;
      }, ` ${tag}`),
    )
    .toBeGreaterThan(0);

/** Offline, Pairs' setup still looks for a server, to offer a ranked game. Nothing else may need the host. */
export function forgiveLookingForServer(arcade) {
  arcade.errors = arcade.errors.filter((error) => !error.endsWith('/server.json)'));
}
