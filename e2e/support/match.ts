import { writeFile } from 'node:fs/promises';
import { keyboardFor } from '../../apps/arcade/src/games/rally/testing/drive.ts';
import { createGoodDriver } from '../../apps/arcade/src/games/rally/testing/drivers.ts';
import { createRoomFeed } from '../../apps/arcade/src/online/index.ts';
import { loadRoomGames } from '../../apps/arcade/src/protocol/room-games.ts';
import { seatsOfMember } from '../../apps/arcade/src/protocol/state.ts';
import { openLink } from '../../apps/server/src/testing/link.ts';
import { runCommand } from './command.ts';
import { connectGuest, expect, test as base } from './room.ts';
import { downloadFrom } from './visits.ts';

export { expect };

/** Milliseconds between a bot's frames, which is as often as a key can change. */
const FRAME = 32;

/** A bot's `hands` in Rally: it follows the racing line on the keys. */
export function steering() {
  let [track, look] = [];
  return ({ simulation }, seat) => {
    const { race } = simulation;
    if (race.track !== track) {
      ({ track } = race);
      const karts = () => ({ [seat]: race.karts().find((kart) => race.Kart.seat[kart] === seat) });
      look = keyboardFor({ race: { ...race, karts } }, (course) => createGoodDriver(course, { drifts: true }), seat);
    }
    return look();
  };
}

/** A bot's `hands` in a party game: it presses its button on and off. */
export const tapping = () => {
  let frames = 0;
  return (_feed, player) => (++frames % 12 ? [] : [{ player, type: 0, value: frames % 24 ? 8 : 0 }]);
};

export const test = base.extend({
  /** Seats a player who needs no browser, and is always ready. Without a code it makes the room. */
  newBot: async ({ baseURL }, use) => {
    const games = await loadRoomGames();
    const stops = [];
    await use(async (name, { code, hands, ...network } = {}) => {
      const link = await openLink(baseURL, network);
      const client = await connectGuest(link.url, code, name);
      const bot = { ...client, link, hands };
      bot.press = (type, value = 1) => bot.feed.send({ player: bot.seat, type, value }, performance.now());
      bot.choose = (game, options = {}) =>
        client.send({ kind: 'programme', programme: { kind: 'game', game, options } });

      function load(match) {
        const localSeats = seatsOfMember(match.players, client.member.value);
        const game = games.find(({ id }) => id === match.game);
        const feed = createRoomFeed({ game, match, localSeats, attach: (receive) => client.attach(match.id, receive) });
        Object.assign(bot, { match, feed, seat: localSeats[0] });
        client.send({ kind: 'ready', player: match.players[bot.seat].id, isReady: true });
      }

      const timer = setInterval(() => {
        const { match } = client.state.value;
        if (match && match.id !== bot.match?.id) load(match);
        bot.feed?.frame(performance.now());
        if (bot.feed?.isWaiting !== false) return;
        for (const { type, value } of bot.hands?.(bot.feed, bot.seat) ?? []) bot.press(type, value);
      }, FRAME);
      stops.push(() => (clearInterval(timer), client.leave(), link.close()));
      return bot;
    });
    for (const stop of stops) stop();
  },
});

/** Presses Ready, which has the briefing's focus, and waits for the game. */
export async function getReady(friend) {
  await friend.expectScreen('briefing');
  await friend.page.keyboard.press('Enter');
  // The game's shaders take a machine with no GPU many seconds.
  await expect(friend.page.locator('body')).toHaveAttribute('data-screen', 'playing', { timeout: 60_000 });
}

export async function retire({ page }) {
  await page.keyboard.press('Escape');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Retire/ })
    .click();
}

/** Saves a stored game's file from a second tab, as its player would, and has the command check it. */
export async function expectConfirmed({ context }, id, expected, info) {
  const tab = await context.newPage();
  await tab.goto(`#/replay/${id}`);
  const file = await downloadFrom(tab, tab.getByRole('button', { name: 'Save file' }));
  await tab.close();
  expect(JSON.parse(file)).toMatchObject(expected);
  await writeFile(info.outputPath('run.json'), file);
  expect(runCommand('verify', info.outputPath('run.json'))).toMatchObject({ status: 0 });
}
