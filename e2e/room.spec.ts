// A room's pages in real browsers, through a real server.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumOptions } from './support/browsers.ts';
import { HANDS, PHONE, plugPad } from './support/devices.ts';
import { forgiveMissingFiles, offlineCopy, retireRevivedWorkers, test as withHost } from './support/offline.ts';
import { chooseGame, connectGuest, createRoom, expect, joinRoom, test as base } from './support/room.ts';
import { go, setHidden } from './support/visits.ts';

const test = base.extend({
  /** Seats somebody who has no browser. */
  guest: async ({ baseURL }, use) => {
    const guests = [];
    await use(async (name, code) => guests[guests.push(await connectGuest(baseURL, code, name)) - 1]);
    for (const guest of guests) guest.leave();
  },
});

const roster = ({ page }) => page.locator('#roster li bdi');
const heading = ({ page }) => page.getByRole('heading', { level: 1 });
const idsIn = ({ state }) => state.value.players.map(({ id }) => id);
const isLinked = ({ state }, index) => state.value.links[state.value.members[index].id] !== null;

async function openTab(friend, route) {
  friend.page = await friend.context.newPage();
  await friend.open(route);
}

test('N1, N3, N7: a link or a typed code leads to the one room, in the same seat', async ({ newFriend, guest }) => {
  const [ann, cal] = [await guest('Ann'), await guest('Cal')];
  const bob = await newFriend();

  await test.step('N1: an invite in a new profile', async () => {
    await joinRoom(bob, ann.code, 'Bob');
    await expect(roster(bob)).toHaveText(['Ann', 'Bob']);
    await expect(bob.button('Start')).toHaveCount(0);
  });

  await test.step('N3: two reloads at once, and the link in a new tab', async () => {
    const seats = idsIn(ann);
    await bob.page.reload({ waitUntil: 'commit' });
    // For a moment after a commit, Chromium may refuse the command.
    await expect(() => bob.page.reload()).toPass({ intervals: [10], timeout: 20_000 });
    await expect(roster(bob)).toHaveText(['Ann', 'Bob']);
    const old = bob.page;
    bob.page = await bob.context.newPage();
    await old.close({ runBeforeUnload: true });
    await expect.poll(() => isLinked(ann, 1)).toBe(false);
    await bob.open(`#/room/${ann.code}`);
    await expect.poll(() => isLinked(ann, 1)).toBe(true);
    expect(idsIn(ann)).toEqual(seats);
  });

  await test.step('N1, N7: another invite in the open tab, and nothing more from the old room', async () => {
    await go(bob, `#/room/${cal.code}`);
    await bob.button('Join').click();
    await expect.poll(() => ann.state.value.members.length).toBe(1);
    ann.send({ kind: 'emote', emote: 'drat' });
    ann.send({ kind: 'start' });
    await expect.poll(() => ann.state.value.phase).toBe('briefing');
    await expect(roster(bob)).toHaveText(['Cal', 'Bob']);
    cal.send({ kind: 'emote', emote: 'howdy' });
    await expect(bob.page.locator('.bubble')).toHaveText(['Howdy!']);
  });

  await test.step('N1: a code in lower case with spaces, before and after its room has closed', async () => {
    const type = async ({ code }) => {
      await go(bob, '#/room');
      await bob.page.getByLabel('Room code').fill(` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase());
      await bob.page.keyboard.press('Enter');
    };
    await type(cal);
    await expect(bob.page.locator('#room-code')).toHaveText(cal.code);
    expect(new URL(bob.page.url()).hash).toBe(`#/room/${cal.code}`);
    ann.leave();
    await type(ann);
    await expect(heading(bob)).toHaveText('This room has closed');
  });
});

test('N6: the host sets a room up and leaves, and a guest is host', async ({ newFriend, guest }) => {
  const ann = await newFriend(PHONE);
  const code = await createRoom(ann, 'Ann');
  expect(new URL(ann.page.url()).hash).toBe(`#/room/${code}`);
  const bob = await guest('Bob', code);
  await chooseGame(ann, 'Saloon Pairs');
  await ann.page.getByRole('radio', { name: 'Hard' }).tap();
  await expect.poll(() => bob.state.value.programme).toMatchObject({ game: 'pairs', options: { size: 'hard' } });
  await ann.button('Back').tap();
  await ann.button('Leave').tap();
  await expect(ann.page.getByRole('link', { name: /^Play online/ })).toBeVisible();
  await expect.poll(() => bob.state.value.host).toBe(bob.member.value);

  await joinRoom(ann, code, 'Ann');
  await expect(ann.button('Ready')).toBeVisible();
  bob.leave();
  await expect(ann.button('Start')).toBeFocused();
  await expect(ann.page.locator('.toast')).toContainText('You are the host now');
});

test('N3: a second tab is a new person, and a copied one takes over @full', async ({ newFriend, guest }) => {
  const [ann, bob] = [await guest('Ann'), await newFriend()];
  await joinRoom(bob, ann.code, 'Bob');
  await bob.expectScreen('room');
  await openTab(bob, `#/room/${ann.code}`);
  await bob.button('Join').click();
  await expect(roster(bob)).toHaveText(['Ann', 'Bob', 'Bob']);
  // A window that a page opens starts with a copy of its session storage.
  await bob.page.evaluate(() => void open(location.href));
  await expect(heading(bob)).toHaveText('Open in another tab');
  await bob.button('Play here').click();
  await expect(roster(bob)).toHaveCount(3);
});

test('N5: a room outlasts two minutes of its host’s hidden tab, and a cut link @full', async ({ newFriend, guest }) => {
  const ann = await newFriend();
  const code = await createRoom(ann, 'Ann');
  await setHidden(ann.page, true);
  // A phone stops a hidden tab's scripts altogether.
  const devtools = await ann.context.newCDPSession(ann.page);
  await devtools.send('Debugger.enable');
  await devtools.send('Debugger.pause');
  await new Promise((resolve) => setTimeout(resolve, 120_000));
  await guest('Bob', code);
  await devtools.send('Debugger.disable');
  await setHidden(ann.page, false);
  await expect(roster(ann)).toHaveText(['Ann', 'Bob']);
  await expect(ann.button('Start')).toBeVisible();

  ann.link.cut();
  await expect(ann.page.locator('.room-trouble')).toContainText('Connection lost');
  ann.link.mend();
  await expect(ann.page.locator('.room-trouble')).toHaveCount(0);
});

test('going to the lobby in mid-night keeps the seat, and offers the way back @full', async ({ newFriend, guest }) => {
  const [ann, bob] = [await guest('Ann'), await newFriend()];
  await joinRoom(bob, ann.code, 'Bob');
  await bob.expectScreen('room');
  ann.send({ kind: 'programme', programme: { kind: 'night', minutes: 10, chooser: 'voted' } });
  ann.send({ kind: 'start' });
  await expect(bob.page.getByRole('timer')).toContainText('Closes in');
  const seats = idsIn(ann);
  await go(bob, '#/');
  await expect.poll(() => isLinked(ann, 1)).toBe(false);
  await expect(bob.page.getByRole('link', { name: /^Back to room/ })).toBeFocused();
  await bob.page.keyboard.press('Enter');
  await expect.poll(() => isLinked(ann, 1)).toBe(true);
  expect(idsIn(ann)).toEqual(seats);
});

test('the host locks and removes, and each is told why @full', async ({ newFriend }) => {
  const [ann, bob] = [await newFriend(), await newFriend()];
  const code = await createRoom(ann, 'Ann');
  await ann.button('Lock the room').click();
  await ann.button('Lock').click();
  await expect(heading(ann)).toContainText('Locked');
  await joinRoom(bob, code, '');
  await expect(heading(bob)).toHaveText('This room is locked');
  await ann.button('Lock the room').click();
  await expect(heading(ann)).not.toContainText('Locked');
  await bob.button('Try again').click();
  await ann.page.locator('#roster button').nth(1).click();
  await ann.button('Remove').click();
  await expect(heading(ann).last()).toContainText('Remove');
  await ann.button('Remove').click();
  await expect(heading(bob)).toHaveText('You were removed');
  await openTab(bob, `#/room/${code}`);
  await bob.button('Join').click();
  await expect(heading(bob)).toHaveText('You were removed');
});

test('a pad alone watches and sits down, and two at one keyboard get ready @full', async ({ arcade, guest }) => {
  const ann = await guest('Ann');
  await arcade.open(`#/room/${ann.code}`);
  const pad = await HANDS.pad(arcade);
  await pad.choose(arcade.button('Watch'));
  await expect(roster(arcade)).toHaveText(['Ann', 'A screen']);
  await pad.choose(arcade.button('Sit down'));
  await expect.poll(() => idsIn(ann).length).toBe(2);
  await pad.unplug();

  await arcade.button('Add a player here').press('Enter');
  await expect(roster(arcade)).toHaveCount(3);
  await arcade.page.keyboard.press('Slash');
  await expect.poll(() => ann.state.value.ready).toEqual([idsIn(ann)[2]]);
  await arcade.page.reload();
  await expect(roster(arcade)).toHaveCount(3);
  await arcade.page.keyboard.press('KeyE');
  await expect.poll(() => ann.state.value.ready).toEqual(idsIn(ann).slice(1));

  await arcade.page.locator('#roster button').nth(2).click();
  await plugPad(arcade);
  await arcade.page.getByRole('dialog').getByRole('textbox').fill('Dot');
  await expect.poll(() => ann.state.value.players[2].name).toBe('Dot');
});

test('a quick match counts down and starts by itself @full', async ({ newFriend }) => {
  const ann = await newFriend();
  await ann.open('#/room');
  await ann.button('Quick match').click();
  await expect(ann.page.getByRole('timer')).toContainText('Starting in');
  await ann.button('Ready').click();
  await ann.expectScreen('briefing');
});

test('a room works over plain http on a network’s own name @full', async ({ newFriend, baseURL }) => {
  const site = `http://saloon.local:${new URL(baseURL).port}/`;
  const ann = await newFriend({
    baseURL: site,
    args: [...chromiumOptions().args, '--host-resolver-rules=MAP saloon.local 127.0.0.1'],
  });
  const code = await createRoom(ann, 'Ann');
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  await ann.button('Invite').click();
  await ann.button('Copy link').click();
  await expect(ann.page.getByRole('dialog')).toContainText('Copied');
  await ann.page.reload();
  await ann.page.locator('#roster button').click();
  await ann.page.getByRole('textbox').fill('');
  await ann.page
    .getByRole('textbox')
    .evaluate((field) =>
      field.addEventListener('paste', ({ clipboardData }) => (window.pasted = clipboardData.getData('text'))),
    );
  await ann.page.keyboard.press('ControlOrMeta+V');
  expect(await ann.page.evaluate(() => window.pasted)).toBe(`${site}#/room/${code}`);
});

/** Makes the page claim an older version in its first `times` requests, and counts its loads. */
async function outdate({ page, context }, times) {
  const counts = { loads: 0 };
  page.on('load', () => counts.loads++);
  const asOlder = (route) => route.continue({ postData: { ...route.request().postDataJSON(), version: 'older' } });
  await context.route('**/api/rooms', asOlder, { times });
  return counts;
}

test('N9: an older page updates once and lands in the room, and never loops @full', async ({ newFriend, guest }) => {
  const [ann, bob] = [await guest('Ann'), await newFriend()];
  const counts = await outdate(bob, 1);
  await joinRoom(bob, ann.code, 'Bob');
  await expect(roster(bob)).toHaveText(['Ann', 'Bob']);
  expect(counts.loads).toBe(2);

  await outdate(bob, 100);
  await bob.page.reload();
  await expect(heading(bob)).toHaveText('Different versions');
  expect(counts.loads).toBe(4);
});

withHost(
  'a site with no server explains, asks no host, and says when it is offline @full',
  async ({ arcade, host }) => {
    const asked = [];
    arcade.page.on('request', (request) => asked.push(request.url()));
    await arcade.open(`${host.url}#/room`);
    await expect(heading(arcade)).toHaveText('No rooms here');
    await expect(arcade.button('Create room')).toHaveCount(0);
    expect(
      asked.filter((url) => url.startsWith('http') && (!url.startsWith(host.url) || url.includes('/api/'))),
    ).toEqual([]);
    host.stop();
    await go(arcade, '#/room/BCDFGH');
    await expect(heading(arcade)).toHaveText('You’re offline');
    forgiveMissingFiles(arcade);
  },
);

withHost.describe(() => {
  withHost.use({ contextOptions: { serviceWorkers: 'allow' } });

  withHost(
    'N9: an older page replaces its offline copy, and asks for the same room again @full',
    async ({ arcade, host }) => {
      const { page, context } = arcade;
      writeFileSync(join(host.folder, 'server.json'), JSON.stringify({ server: './' }));
      const asked = [];
      await context.route('**/api/rooms', (route) => {
        const code = asked.push(route.request().postDataJSON()) === 1 ? 'outdated' : 'locked';
        return route.fulfill({ status: 409, json: { code } });
      });
      await arcade.open(`${host.url}#/room/BCDFGH`);
      await offlineCopy(page);
      await retireRevivedWorkers(arcade);
      host.deploy();
      await arcade.button('Join').click();
      await expect(heading(arcade)).toHaveText('This room is locked', { timeout: 60_000 });
      await expect(page.locator('script[type=module]').last()).toHaveAttribute('src', /-new\.js$/);
      expect(asked).toEqual([asked[0], asked[0]]);
      forgiveMissingFiles(arcade);
    },
  );
});
