import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinRoom as joinAsClient } from '../../apps/arcade/src/online/index.ts';
import { openLink } from '../../apps/server/src/testing/link.ts';
import { Arcade, expect, test as base } from './arcade.ts';

export { expect };

/** Somebody who needs no browser. With no code they make the room, and with no name they watch. */
export async function connectGuest(server, code, name = '') {
  const room = code ? { kind: 'code', code } : { kind: 'new' };
  const client = await joinAsClient(new URL(server), { room, key: randomUUID(), name, isWatcher: !name });
  const player = client.state.value.players.find(({ member }) => member === client.member.value)?.id;
  return { ...client, player, code: client.state.value.code };
}

export const test = base.extend({
  /** Opens one more browser, with a profile of its own and in real time. Its `link` to the server can be slowed and cut. */
  newFriend: async ({ baseURL, viewport, pictures }, use) => {
    const friends = [];
    await use(async ({ ping, jitter, realTime = true, ...device } = {}) => {
      const link = await openLink(baseURL, { ping, jitter });
      const options = { baseURL: link.url.href, viewport, serviceWorkers: 'block', ...device };
      const friend = new Arcade(await mkdtemp(join(tmpdir(), 'sundown-')), options, { pictures, realTime, link });
      friends.push(friend);
      await friend.launch();
      return friend;
    });
    for (const { context, folder, link } of friends) {
      await context.close();
      link.close();
      await rm(folder, { recursive: true, force: true });
    }
    // The browser itself logs each request that a cut link or a refusal fails.
    const errors = friends.flatMap((friend) => friend.errors);
    expect(errors.filter((error) => !/^(Failed to load resource|WebSocket connection)/.test(error))).toEqual([]);
  },
});

/** Gives the room's code. */
export async function createRoom(host, name) {
  await host.open('#/room');
  await host.page.getByLabel('Nickname').fill(name);
  await host.button('Create room').click();
  await host.expectScreen('room');
  return host.page.locator('#room-code').textContent();
}

export async function joinRoom(guest, code, name) {
  await guest.open(`#/room/${code}`);
  await guest.page.getByLabel('Nickname').fill(name);
  await guest.button('Join').click();
}

/** The host chooses a game by its title. */
export async function chooseGame(host, title) {
  const name = { name: title, exact: true };
  await host.page.getByRole('radio', name).or(host.page.getByRole('button', name)).click();
}
