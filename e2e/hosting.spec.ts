// The ways of hosting in docs/hosting.md, each with real browsers.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createDevServer } from 'vite';
import { networkAddresses } from '../apps/server/src/http/addresses.ts';
import { serveFiles } from '../apps/server/src/http/files.ts';
import { followTheGuide, freePort, startCommand } from '../apps/server/src/testing/programs.ts';
import { createRoom, expect, joinRoom, test } from './support/room.ts';

const running = [];
test.afterEach(() => Promise.all(running.splice(0).map((program) => program.stop())));

async function untilTheEnd(starting) {
  running.push(await starting);
  return running.at(-1);
}

/** Two meet in a room, and neither's page breaks its policy or warns. Gives the addresses of their sockets. */
async function meet(newFriend, hostsSite, guestsSite = hostsSite) {
  const friends = [await newFriend({ baseURL: hostsSite }), await newFriend({ baseURL: guestsSite })];
  const [sockets, noise] = [[], []];
  for (const { page } of friends) {
    page.on('websocket', (socket) => socket.url().includes('/rooms/') && sockets.push(socket.url()));
    page.on('console', (message) => /policy|colyseus/i.test(message.text()) && noise.push(message.text()));
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', () => console.log('Against the policy')),
    );
  }
  await joinRoom(friends[1], await createRoom(friends[0], 'Ann'), 'Bo');
  for (const { page } of friends) await expect(page.locator('#roster')).toContainText(/Ann.*Bo/s);
  expect(noise).toEqual([]);
  return sockets;
}

test('through the guide’s nginx, both sockets go straight to the room’s process @nginx', async ({ newFriend }) => {
  test.skip(!process.env.HOSTING, 'It needs Redis and nginx: run pnpm test:hosting.');
  const { url } = await untilTheEnd(followTheGuide());
  const page = await fetch(url);
  expect(page.headers.get('Content-Security-Policy')).toBe("frame-ancestors 'none'");
  expect(await page.text()).toMatch(/Content-Security-Policy" content="default-src (?!.*connect-src)/);
  const [first, second] = (await meet(newFriend, url)).map((address) => address.split('?')[0]);
  expect(first).toMatch(new RegExp(`^ws://${new URL(url).host}/[12]/rooms/`));
  expect(second).toBe(first);
});

test('a phone joins a laptop over plain http, at the address that the command prints @full', async ({ newFriend }) => {
  test.skip(networkAddresses().length === 0, 'This machine is on no network.');
  const { url, output } = await untilTheEnd(startCommand(['--host']));
  await expect.poll(() => output.stdout).toMatch(/▄▄▄▄▄.*Ctrl\+C/s);
  await meet(newFriend, url, /^ {2}(http.*)/m.exec(output.stdout)[1]);
});

test('a static site plays on the server that it was built for @full', async ({ newFriend }, info) => {
  const [port, folder] = [await freePort(), info.outputPath('site')];
  const site = `http://127.0.0.1:${port}`;
  const { url } = await untilTheEnd(startCommand(['--allow-origin', site]));
  const build = ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder, '--logLevel', 'error'];
  execFileSync(process.execPath, build, { env: { ...process.env, SUNDOWN_SERVER: url } });
  const host = createServer(serveFiles(folder));
  await once(host.listen(port, '127.0.0.1'), 'listening');
  running.push({ stop: () => host.close().closeAllConnections() });
  const sockets = await meet(newFriend, `${site}/`);
  expect(sockets.map((address) => new URL(address).host)).toEqual([new URL(url).host, new URL(url).host]);
});

test('the dev server hosts rooms on its own address @full', async ({ newFriend }) => {
  const vite = await createDevServer({ logLevel: 'error', server: { host: '127.0.0.1', port: await freePort() } });
  running.push({ stop: () => vite.close() });
  await meet(newFriend, (await vite.listen()).resolvedUrls.local[0]);
});
