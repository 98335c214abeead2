// The pseudo-language accents every letter of every catalogue, so a plain word on the page is in none of them.
import { GAMES } from '../apps/arcade/src/games/index.ts';
import { completeOptions } from '../apps/arcade/src/games/options.ts';
import { accent } from '../apps/arcade/src/messages/pseudo.ts';
import { DAILY_GAMES } from '../apps/arcade/src/runs/daily-rounds.ts';
import { CODE_LETTERS } from '../apps/arcade/src/protocol/room-code.ts';
import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';
import { tourBoards } from './support/boards-tour.ts';
import { plugPad, pressButton } from './support/devices.ts';
import { untilCard, untilChampion } from './support/night.ts';
import { watchForPlainText } from './support/plain-words.ts';
import { tourRoom } from './support/room-tour.ts';
import { arriveAsVeteran, NICKNAME } from './support/tours.ts';
import { tourTracks } from './support/tracks-tour.ts';
import { fillStorage, go, refuseSharing, uploadTo } from './support/visits.ts';

const MONTHS = ['long', 'short'].flatMap((month) =>
  Array.from({ length: 12 }, (_, index) => new Date(2026, index).toLocaleDateString('en', { month })),
);
/** Plain text that is no fault: a nickname, a month, a link, a code, what a refusal quotes, and a key's letter. */
const ALLOWED = new RegExp(
  [NICKNAME, ...MONTHS, 'http://\\S+', `[${CODE_LETTERS}]{4,6}`, '“.*?”', '(?<= )[A-Z](?=[ .]|$)'].join('|'),
  'g',
);

const button = (arcade, english) => arcade.button(accent(english));
const press = (arcade, english) => pressButton(arcade, accent(english));

async function plainTexts({ page }) {
  return (await page.evaluate(() => window.plainTexts())).filter((text) => /[a-z]/i.test(text.replace(ALLOWED, '')));
}

const look = async (arcade, screen) => expect.soft(await plainTexts(arcade), screen).toEqual([]);

test.beforeEach(async ({ arcade }) => {
  await arriveAsVeteran(arcade, {}, '?lang=en-XA');
  await arcade.page.evaluate(watchForPlainText);
});

test('the check finds a plain word that was on the page for a moment', async ({ arcade }) => {
  await arcade.page.evaluate(async () => {
    const stray = Object.assign(document.createElement('p'), { textContent: 'Howdy', ariaLabel: 'Greeting' });
    document.body.append(stray);
    await Promise.resolve();
    stray.remove();
    document.title = 'Saloon';
  });
  expect(await plainTexts(arcade)).toEqual(['Greeting', 'Howdy', 'Saloon']);
});

test('the lobby, the pages, their dialogs and their refusals', async ({ arcade }) => {
  const { page } = arcade;
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
  const refused = ['nowhere', 'pairs?seed=x', 'replay/gone', 'run/AAAA'];
  for (const route of [
    '',
    'daily',
    ...DAILY_GAMES.map(({ id }) => `daily/${id}`),
    'badges',
    'boards',
    'editor',
    ...refused,
    'store',
  ]) {
    await go(arcade, `#/${route}`);
    await look(arcade, `#/${route}`);
  }
  await page.locator('.good').last().click();
  await look(arcade, 'a purchase');

  await go(arcade, '#/records');
  for (const { title } of GAMES) await page.getByRole('radio', { name: accent(title()) }).check();
  await press(arcade, 'Open link');
  await expect(page.locator('.status-line.failed')).toBeVisible();
  await look(arcade, 'records');

  await go(arcade, '#/settings');
  await uploadTo(page, button(arcade, 'Import'), '{}');
  await expect(page.locator('.status-line.failed')).toBeVisible();
  await press(arcade, 'Hold to erase');
  await arcade.advance(200);
  await press(arcade, 'Keep it');
  await page.getByRole('textbox').focus();
  await (await plugPad(arcade)).press('south');
  await expect(page.locator('.pad-keyboard')).toBeVisible();
  await look(arcade, 'settings');
});

test('a run, its replay, sharing it, and a full store @full', async ({ arcade }) => {
  const { page } = arcade;
  const run = runOf('pairs', { size: 'easy' }, 7, NICKNAME);
  await go(arcade, writeLink({ ...run, seed: 8 }, ''));
  await look(arcade, 'an edited run');
  await go(arcade, writeLink(run, ''));
  await refuseSharing(arcade);
  await press(arcade, 'Share');
  await expect(page.locator('dialog')).toBeVisible();
  await look(arcade, 'sharing');
  await press(arcade, 'Close');
  await press(arcade, 'Watch');
  await arcade.expectScreen('playing');
  await arcade.untilScreen('results', { within: 400_000, gap: 400 });
  await look(arcade, 'the replay');
  await press(arcade, 'Back');
  await press(arcade, 'Beat this');
  await expect(button(arcade, 'Play')).toBeEnabled();
  await fillStorage(arcade);
  await press(arcade, 'Mute');
  await expect(page.locator('.save-notice')).toBeVisible();
  await look(arcade, 'a challenge, and the save notice');
});

test('what a finished game earns @full', async ({ arcade }) => {
  await go(arcade, '#/quick-draw');
  await press(arcade, 'Play');
  await arcade.until('.rewards', { gap: 200 });
  await arcade.advance(4000, 200);
  await look(arcade, 'results');
});

test('a games night, from the join to the awards @full', async ({ arcade }) => {
  await go(arcade, '#/night');
  await arcade.page.keyboard.press('KeyE');
  await arcade.page.getByRole('radio', { name: accent('Voted') }).check();
  await press(arcade, 'Play');
  await arcade.page.keyboard.press('KeyE');
  await untilCard(arcade);
  await press(arcade, 'Back');
  await press(arcade, 'Players');
  await look(arcade, 'between games');
  await go(arcade, '#/night?demo=1&seed=1');
  await press(arcade, 'Play');
  await untilChampion(arcade);
  await look(arcade, 'a whole night');
});

test('a room’s pages @full', ({ arcade }) =>
  tourRoom(arcade, (screen) => look(arcade, screen), { name: NICKNAME, say: accent }));

test('the boards, a group and their settings @full', ({ arcade }) =>
  tourBoards(arcade, (screen) => look(arcade, screen), { name: NICKNAME, say: accent }));

test('the gallery, a track’s card and publishing @full', ({ arcade }) =>
  tourTracks(arcade, (screen) => look(arcade, screen), { name: NICKNAME, say: accent }));

async function tourGame(arcade, { id }, mode) {
  const { page } = arcade;
  const route = `#/${id}?mode=${mode}&seed=1`;
  await go(arcade, route);
  if (await button(arcade, 'Change controls').count()) {
    await press(arcade, 'Change controls');
    await page.locator('.remapper .row').last().click();
    await page.keyboard.press('Escape');
  }
  await look(arcade, 'setup');
  await press(arcade, 'Play');
  await arcade.advance(4000, 200);
  await press(arcade, 'Pause');
  await look(arcade, 'play and pause');
  await press(arcade, 'Quit');
  await go(arcade, route);
  await look(arcade, 'a saved game');
  await go(arcade, `${route}&demo=1`);
  await press(arcade, 'Play');
  await arcade.untilScreen('results', { within: 1_500_000, gap: 400 });
  await arcade.advance(6000, 400);
  await look(arcade, 'a whole game, and its results');
}

for (const game of GAMES) {
  for (const { value: mode } of game.options[0].choices) {
    const tag = mode === completeOptions(game, {}).mode && game.id === 'rally' ? '' : ' @full';
    test(`${game.id}, ${mode}${tag}`, ({ arcade }) => tourGame(arcade, game, mode));

    test.describe(() => {
      test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });
      test(`${game.id}, ${mode}, by touch @full`, ({ arcade }) => tourGame(arcade, game, mode));
    });
  }
}
