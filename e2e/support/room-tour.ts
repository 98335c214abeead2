import { tapOrClick } from './devices.ts';
import { connectGuest, expect } from './room.ts';
import { go } from './visits.ts';

/** Walks through a room's pages, as its host and as a guest. `say` gives the page's words for English ones. */
export async function tourRoom(arcade, look, { name, say = (english) => english }) {
  const { page, contextOptions } = arcade;
  const choose = (target) => tapOrClick(arcade, target);
  const press = (english) => choose(arcade.button(say(english)).last());
  const pick = (english) => choose(page.getByRole('radio', { name: say(english), exact: true }));
  const entry = (index) => page.locator('.roster .entry').nth(index);

  async function see(screen, selector) {
    await page.locator(selector).first().waitFor();
    await arcade.advance(3000, 100);
    await look(screen);
  }

  async function peek(screen, open) {
    await open;
    await see(screen, 'dialog');
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  }

  await go(arcade, '#/room');
  await press('Join');
  await see('rooms', '.code-entry');
  await press('Create room');
  await see('a new room', '#roster');
  const code = await page.locator('#room-code').textContent();
  await press('Add a player here');
  await entry(1).waitFor();
  const guests = [];
  for (const guest of [name, name, name, '']) guests.push(await connectGuest(contextOptions.baseURL, code, guest));
  await press('Add a computer');
  guests[0].send({ kind: 'ready', player: guests[0].player, isReady: true });
  for (const { send, player } of guests.slice(0, 2)) send({ kind: 'vote', player, game: 'pairs' });
  guests[2].disconnect();
  await see('a full room', '.roster .is-away');
  await peek('an invitation', press('Invite'));
  await peek('one’s own seat', choose(entry(0)));
  await peek('locking', press('Lock the room'));
  await pick('Games night');
  await see('a night’s programme', '.night-poster');
  await peek('another’s seat', choose(entry(2)));
  await press('Start');
  await page.locator('.ballot').waitFor();
  guests[0].send({ kind: 'vote', player: guests[0].player, game: await ballotOf(guests[0]) });
  await see('a room’s vote', '.ballot .has-voted');
  await press('Back');
  await press('Leave');
  await arcade.expectScreen('lobby');
  for (const guest of guests) guest.leave();

  const host = await connectGuest(contextOptions.baseURL, undefined, name);
  await go(arcade, `#/room/${host.code}`);
  await see('a room’s door', '.invited-to');
  await press('Watch');
  await see('watching a room', '.is-watching');
  await press('Sit down');
  await see('a guest’s room', '.ready-button');
  await go(arcade, '#/');
  await see('the way back', '[href^="#/room/"]');
  await go(arcade, `#/room/${host.code}`);
  await expect.poll(() => host.state.value.members.length).toBe(2);
  host.send({ kind: 'remove', member: host.state.value.members[1].id });
  await see('removed', '.door-frame [role=alert]');
  host.leave();
}

async function ballotOf({ state }) {
  await expect.poll(() => state.value.ballot).toBeDefined();
  return state.value.ballot[0].game;
}
