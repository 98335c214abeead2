// A monkey in real time, on a server of its own, behind a link that drops, stalls and returns.
import { loadRoomGames } from '../apps/arcade/src/protocol/room-games.ts';
import { seatsOfMember } from '../apps/arcade/src/protocol/state.ts';
import { unpackRun } from '../apps/arcade/src/runs/formats/packing.ts';
import { agree, test as withServer } from './support/boards.ts';
import { expect, steering, tapping, test as withBots } from './support/match.ts';
import { reporting } from './support/refereed.ts';
import { createRoom, joinRoom } from './support/room.ts';
import { profileOf, storedData } from './support/visits.ts';
import { releaseOnline } from './support/monkey-online.ts';
import { mergeTests } from '@playwright/test';

const test = mergeTests(withBots, withServer).extend({ baseURL: ({ server }, use) => use(server.url) });
test.describe.configure({ timeout: 600_000 });

/** What the monkey must not press: every link, and the buttons that give up its seat or take the other person's. */
const FENCE = {
  selector: 'a',
  words: ['Leave', 'Leave room', 'Stand up and watch', 'Give up this seat', 'Make a watcher', 'Remove'],
};
const HANDS = { rally: steering, 'quick-draw': () => reporting, pairs: () => undefined };
const handsFor = (game) => (HANDS[game] ?? tapping)();
const games = await loadRoomGames();

/** Runs the monkey, and checks its page against the room as Zeke, a bot on a good link, sees it. */
function besideZeke(monkey, zeke) {
  const { page } = monkey;
  const room = () => zeke.state.value;
  const { id, member } = room().players.find((player) => player.member && player.id !== zeke.player);

  async function isInStep() {
    const { phase, links, players, match } = room();
    const { screen, trouble } = await page.evaluate(() => ({
      screen: document.body.dataset.screen,
      trouble: document.querySelector('.room-trouble, .own-status p')?.textContent ?? '',
    }));
    expect(players, 'A lost seat').toContainEqual(expect.objectContaining({ id, member }));
    expect(links[member], 'A dead end: the server hears nothing').not.toBeNull();
    expect(trouble, 'A dead end').not.toMatch(/connection/i);
    const screens = { briefing: ['briefing'], playing: ['playing'] }[phase];
    expect(screens ?? ['room', 'night', 'champion', 'playing', 'results'], `A dead end in ${phase}`).toContain(screen);
    if (phase !== 'playing') return;
    for (const seat of seatsOfMember(match.players, member))
      expect(zeke.feed.statuses[seat]?.absence, 'The computer has kept the seat').not.toBe('away');
  }

  /** Spells of random deeds and mishaps, each followed by the checks. */
  async function until(isDone, deed = monkey.fiddle) {
    do {
      await monkey.spell(deed, { mayGoBack: room().phase === 'playing' });
      await expect(isInStep).toPass({ timeout: 60_000, intervals: [200] });
      expect(zeke.feed?.desyncs ?? 0, 'A desync of Zeke’s').toBe(0);
    } while (!isDone());
  }

  return { room, until };
}

/** The monkey has stored each game once, with the result that Zeke's own copy came to. */
async function expectSameResult(friend, { match, feed }) {
  await expect.poll(() => feed.confirmed.result).toBeDefined();
  await expect.poll(async () => (await profileOf(friend)).history?.filter(({ id }) => id === match.id)).toHaveLength(1);
  const stored = unpackRun((await storedData(friend.page))[`sundown:run:${match.id}`]);
  expect(stored.result).toEqual(feed.confirmed.result);
}

/** The monkey's page, which has run the game by itself, puts Zeke where his own copy does. */
async function expectSameTable({ page }, { match, feed, seat }) {
  const seats = match.players.map((player) => player.seat);
  const places = games.find(({ id }) => id === match.game).night.places(feed.confirmed.result, seats);
  const rows = await page.locator('#outcome tbody tr').allTextContents();
  expect(places.toSorted((one, other) => one - other)[rows.findIndex((row) => row.includes('Zeke'))]).toBe(
    places[seat],
  );
}

async function asGuest({ newBot, newFriend }, seed, hands) {
  const zeke = await newBot('Zeke', { hands });
  const friend = await newFriend({ hasTouch: true });
  const monkey = await releaseOnline(friend, seed, FENCE);
  await joinRoom(friend, zeke.code, 'Monkey');
  await expect.poll(() => zeke.state.value.players).toHaveLength(2);
  return { zeke, friend, monkey, ...besideZeke(monkey, zeke) };
}

for (const { id, room: rules } of games) {
  test(`a monkey on a failing link keeps its seat in ${id}, and stores the same result as the bot @full`, async ({
    newBot,
    newFriend,
  }) => {
    const { zeke, friend, monkey, room, until } = await asGuest({ newBot, newFriend }, id, handsFor(id));
    zeke.choose(id, { size: 'easy' });
    await until(() => true);
    zeke.send({ kind: 'start' });
    await expect.poll(() => zeke.match).toBeDefined();
    const played = { ...zeke };
    await until(() => room().phase !== 'briefing');
    await until(() => zeke.finished.value.size > 0, monkey.play);
    await expectSameResult(friend, played);
    // A refereed game is given its state, and a reload at the end leads past the results.
    if (!rules.referee && (await friend.page.locator('.hud, .results').count())) {
      await friend.expectScreen('results');
      await expectSameTable(friend, played);
    }
    await until(() => true);
  });
}

test('a monkey on a failing link votes, plays and sees the awards in a room’s night @full', async ({
  newBot,
  newFriend,
}) => {
  const { zeke, friend, monkey, room, until } = await asGuest({ newBot, newFriend }, 'night');
  zeke.send({ kind: 'programme', programme: { kind: 'night', minutes: 10, chooser: 'voted' } });
  zeke.send({ kind: 'start' });
  await friend.page.locator('.ballot').waitFor();
  await until(() => zeke.match);
  const played = { ...zeke };
  zeke.hands = handsFor(zeke.match.game);
  await until(() => room().phase === 'standings', monkey.play);
  await expectSameResult(friend, played);
  await until(() => true);
  zeke.send({ kind: 'stop' });
  await friend.expectScreen('champion');
  await until(() => true);
});

test('a monkey on a failing link hosts a room @full', async ({ newBot, newFriend }) => {
  const friend = await newFriend({ hasTouch: true });
  const monkey = await releaseOnline(friend, 'host', FENCE);
  const zeke = await newBot('Zeke', { code: await createRoom(friend, 'Monkey') });
  const { until } = besideZeke(monkey, zeke);
  await until(() => monkey.spells >= 8);
});

for (const board of ['quick-draw/classic', 'pairs/solo/easy']) {
  test(`a monkey on a failing link plays ranked ${board}, and its score is the board’s @full`, async ({
    newFriend,
    server,
  }) => {
    const friend = await newFriend({ hasTouch: true });
    const { page } = friend;
    const monkey = await releaseOnline(friend, board, {
      selector: 'a, .back',
      words: ['Give up', 'Restart', 'Leave it running'],
    });
    await friend.open(`#/ranked/${board}`);
    await friend.button('Play').click();
    await agree(friend, 'Monkey');
    await friend.expectScreen('playing');
    const hud = page.locator('.match-page .hud');
    async function play() {
      // Until a returning page has its game again it shows the setup, which Escape leaves.
      if ((await hud.count()) > 0 && !(await monkey.press('.match-menu .primary, .can-pick'))) await monkey.play();
    }
    const booked = async () => (await profileOf(friend)).history ?? [];
    while ((await booked()).length === 0) {
      await monkey.spell(play, { mayGoBack: true });
      await expect(page.locator('.own-status p'), 'A dead end').toHaveCount(0);
      await expect(async () => {
        if ((await booked()).length === 0) await expect(hud, 'A lost game').toHaveCount(1);
      }).toPass({ timeout: 60_000 });
    }
    const [{ score }] = await booked();
    await expect
      .poll(async () => (await server.ask('getBoard', { board })).entries)
      .toMatchObject([{ name: 'Monkey', score }]);
  });
}
