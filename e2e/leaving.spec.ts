// Ways of leaving a game half-way, and what is there afterwards.
import { readFileSync } from 'node:fs';
import { formatTime } from '@sundown/core';
import { GAMES } from '../apps/arcade/src/games/index.ts';
import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';
import { cardAt, pairsPlayer } from './support/pairs.ts';
import { playersFinished, takeTheWheel } from './support/rally.ts';
import { fillStorage, go, profileOf, storedData, uploadTo } from './support/visits.ts';

const CONTINUE = /^Continue/;
const figures = (page) =>
  page.locator('.hud :is(#score, #moves, #timer, #lap, #place, .readout, .nameplate, .seats)').allTextContents();

async function fromPause(arcade, button) {
  await arcade.page.keyboard.press('Escape');
  await arcade.button(button).click();
}

const WAYS_OUT = {
  Quit: (arcade) => fromPause(arcade, 'Quit'),
  Back: (arcade) => arcade.page.goBack(),
  reload: (arcade) => arcade.page.reload(),
  'a closed browser': (arcade) => arcade.reopen(),
};

for (const { id, title, options, countIn } of GAMES) {
  for (const [index, { value: mode, label }] of options[0].choices.entries()) {
    const tag = index === 0 && id === 'quick-draw' ? '' : ' @full';
    test(`${title()}, ${label()}, is continued after every way out${tag}`, async ({ arcade }) => {
      await arcade.open();
      await go(arcade, `#/${id}?mode=${mode}`);
      await arcade.play();
      await arcade.advance(500, 100);
      if (id === 'pairs') await cardAt(arcade.page, 0).click();
      else await arcade.page.keyboard.press(id === 'rally' ? 'Space' : 'Digit1');
      for (const [way, leave] of Object.entries(WAYS_OUT)) {
        await arcade.advance(1024, 256);
        const before = await figures(arcade.page);
        expect(before).not.toEqual([]);
        await leave(arcade);
        await arcade.open();
        await go(arcade, `#/${id}`);
        await expect(arcade.button(CONTINUE), way).toBeFocused();
        await expect(arcade.button(CONTINUE)).toContainText(label());
        await arcade.page.keyboard.press('Enter');
        await arcade.advance(16);
        expect(await figures(arcade.page), way).toEqual(before);
        if (countIn) await arcade.button('Resume').click();
        await arcade.expectScreen('playing');
      }
    });
  }
}

test('each board keeps its own saved game, and Play asks before it replaces one @full', async ({ arcade }) => {
  const { page } = arcade;
  for (const query of ['size=expert', 'mode=relaxed']) {
    await arcade.open(`#/pairs?${query}`);
    await arcade.button('Play').click();
    await pairsPlayer(arcade).flip(3);
  }
  await go(arcade, '#/pairs?size=expert');
  await expect(arcade.button('Continue Solo · Expert · 0 of 18 pairs')).toBeFocused();
  await arcade.button('Play').click();
  await expect(page.getByRole('dialog')).toContainText('Solo · Expert');
  await page.keyboard.press('Enter');
  await arcade.button(/^Discard Relaxed/).click();
  await arcade.button('Discard').click();
  await expect(arcade.button(/^Resume/)).toHaveCount(0);
  await arcade.button(CONTINUE).click();
  await arcade.advance(32);
  await expect(cardAt(page, 3)).not.toHaveAccessibleName(/face down/);
});

test('a lap record outlasts Restart, and a finished race counts if it is quit before the rivals are in @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  const race = { mode: 'race', track: 'dune-flats', level: 'easy' };
  await arcade.open(`#/rally?${new URLSearchParams({ ...race, seed: 1 })}`);
  await arcade.play();
  const abandoned = takeTheWheel(arcade, race, 1);
  const lap = () =>
    abandoned.events.find(({ type, kart }) => type === 'lap' && kart === abandoned.twin.race.karts()[0]);
  await abandoned.until(lap);
  await fromPause(arcade, 'Restart');
  await go(arcade, '#/records');
  await page.getByRole('radio', { name: 'Canyon Rally' }).check();
  await page.getByRole('link', { name: `Open the run of ${formatTime(lap().lapTime)}` }).click();
  await expect(page.locator('#verdict')).toContainText('Score confirmed');
  await expect(page.locator('.claim')).toContainText(`Best lap · Dune Flats: ${formatTime(lap().lapTime)}`);
  await expect(page.locator('#player')).toHaveText('You');
  await arcade.button('Back').click();
  await expect(page.getByRole('radio', { name: 'Canyon Rally' })).toBeChecked();

  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp']) await page.keyboard.up(key);
  await go(arcade, `#/rally?${new URLSearchParams({ ...race, seed: 1 })}`);
  await arcade.play();
  const driver = takeTheWheel(arcade, race, 1);
  await driver.until(playersFinished);
  expect(driver.twin.result(), 'the rivals are still out').toBeUndefined();
  await fromPause(arcade, 'Quit');
  await expect(page.locator('.toast')).toContainText('Your game counted');
  const { time } = driver.finishAlone().races[0].rows.find(({ character }) => character === 'sheriff');
  const { history } = await profileOf(arcade);
  expect(history.map(({ score }) => score)).toEqual([time]);
  await go(arcade, `#/replay/${history[0].id}`);
  await expect(page.locator('#verdict')).toContainText('Score confirmed');
});

test('a cup outlasts a reload on its standings, and Restart asks first @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally?mode=cup');
  await arcade.play();
  await arcade.advance(4000, 500);
  await fromPause(arcade, 'Retire from this race');
  await arcade.until('[aria-label="Cup standings"]', { gap: 500, within: 300_000 });
  const standings = await page.locator('.standings li').allTextContents();
  await arcade.reload();
  await arcade.button(CONTINUE).click();
  await arcade.button('Resume').click();
  await arcade.advance(100);
  await expect(page.locator('.standings li')).toHaveText(standings);
  await page.keyboard.press('Enter');
  await arcade.advance(1000, 500);
  await fromPause(arcade, 'Restart');
  await expect(page.getByRole('dialog', { name: 'Restart?' })).toContainText('1 finished race');
});

test('Pause after the finish goes to the results @full', async ({ arcade }) => {
  await arcade.open('#/rally?mode=trial');
  await arcade.play();
  await arcade.advance(4000, 500);
  await fromPause(arcade, 'Retire');
  await arcade.advance(100);
  await arcade.button('Pause').click();
  await arcade.advance(16);
  await arcade.expectScreen('results');
});

test('a game stops in one tab when another continues it, or erases everything', async ({ arcade }) => {
  const first = arcade.page;
  await arcade.open('#/pairs');
  await arcade.play();
  await pairsPlayer(arcade).flip(0);
  const second = (arcade.page = await arcade.context.newPage());
  await arcade.open('#/pairs');
  await arcade.button(CONTINUE).click();
  await expect(first.locator('.toast')).toContainText('Another tab has taken it over');
  await expect(first.locator('body')).toHaveAttribute('data-screen', 'setup');

  arcade.page = first;
  await go(arcade, '#/settings');
  await arcade.button('Hold to erase').click();
  await arcade.advance(32);
  await arcade.button('Erase').click();
  await expect(second.locator('.toast')).toContainText('Everything was erased');
  await expect(second.getByRole('button', { name: CONTINUE })).toBeHidden();
  await second.close();
  expect(Object.keys(await storedData(first))).toEqual(['sundown:profile']);
});

test('Back from a friend’s run leads to its page, and a slower game is not said to beat it @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  await page.getByRole('radio', { name: '50%' }).check();
  await go(arcade, writeLink(runOf('pairs', { size: 'easy' }), ''));
  await arcade.button('Watch').click();
  await arcade.expectScreen('playing');
  await page.goBack();
  await arcade.button('Beat this').click();
  await arcade.play();
  const player = pairsPlayer(arcade);
  await player.move();
  await page.reload();
  await arcade.button(/^Continue A friend’s run to beat/).click();
  await arcade.advance(2500, 500);
  await player.finish(() => arcade.advance(2000, 500));
  await expect(page.getByRole('list', { name: 'Earned' })).toContainText(/Not compared.*100% speed, yours at 50%/);
  await arcade.button('Back').click();
  await arcade.expectScreen('run');
});

for (const persisted of [false, true]) {
  test(`a browser that ${persisted ? 'keeps' : 'may clear'} its storage gets ${persisted ? 'no ' : ''}advice @full`, async ({
    arcade,
  }) => {
    const { page } = arcade;
    await arcade.context.addInitScript((answer) => (navigator.storage.persisted = async () => answer), persisted);
    await arcade.open('#/settings');
    await uploadTo(page, arcade.button('Import'), readFileSync('apps/arcade/src/samples/v1/export.json'));
    await expect(page.getByText('Imported')).toBeVisible();
    const advice = page.getByText('Install the arcade, or export a copy');
    await expect(advice).toHaveCount(Number(!persisted));
    await go(arcade, '#/');
    await expect(advice).toHaveCount(Number(!persisted));
    if (persisted) return;
    await arcade.button('Dismiss').click();
    await arcade.reload();
    await expect(advice).toBeHidden();
  });
}

test('the page asks before it closes if its game could not be saved @full', async ({ arcade }) => {
  const { page } = arcade;
  const asks = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await arcade.open('#/pairs');
  await arcade.play();
  expect(await asks()).toBe(false);
  await fillStorage(arcade);
  await pairsPlayer(arcade).flip(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await asks()).toBe(true);
});
