import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addressOf, serve } from '../../apps/cli/src/serve.ts';
import { test as base } from './arcade.ts';

const SUB_PATH = 'games/wild west/';

/** Waits until the service worker has the page, and gives the paths that it keeps. */
export async function offlineCopy(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100, timeout: 60_000 });
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
}

/** Changes the built site as a new build would: each script gets a new name, and the old ones go. */
function rebuild(folder) {
  const renamed = (text) => text.replaceAll(/(-[\w-]{8})\.js\b/g, '$1-new.js');
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    const text = renamed(readFileSync(join(folder, file), 'utf8'));
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), text.replaceAll(/(?<=revision"?:")\w+/g, 'new'));
  }
}

/** `host` has its own copy of the built site, under a sub-path. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), 'sundown-host-'));
    cpSync('dist', join(root, SUB_PATH), { recursive: true });
    const server = await serve(root, 0);
    const { port } = server.address();
    const stop = () => server.close().closeAllConnections();
    await use({
      url: new URL(SUB_PATH, addressOf(server)).href,
      folder: join(root, SUB_PATH),
      deploy: () => rebuild(join(root, SUB_PATH)),
      stop,
      restart: () => server.listen(port, '127.0.0.1'),
    });
    stop();
    rmSync(root, { recursive: true });
  },
});
