import { formatTime } from '@sundown/core';
import { trackName } from '../apps/arcade/src/games/rally/messages/menu.ts';
import { CUPS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { expect, test } from './support/arcade.ts';
import { FRAME, playersFinished, steerer, takeTheWheel } from './support/rally.ts';
import { storedData } from './support/visits.ts';

const PLAYERS = { sheriff: 'Player 1', doc: 'Player 2' };
const routeOf = (chosen, seed) => `#/rally?${new URLSearchParams({ ...chosen, seed })}`;

test('a time trial comes back as a ghost, which changes no time and outlasts an abandoned run @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  const trial = { mode: 'trial', track: 'dune-flats' };
  await arcade.open(routeOf(trial, 1));
  await arcade.play();
  const first = takeTheWheel(arcade, trial, 1);
  await first.until(playersFinished);
  await arcade.untilScreen('results', { gap: FRAME });
  const time = page.locator('table tbody tr td').nth(3);
  const firstTime = formatTime(first.twin.result().races[0].rows[0].time);
  await expect(time).toHaveText(firstTime);
  await expect(page.locator('.medals li')).toHaveCount(3);

  await arcade.open();
  await arcade.open(routeOf(trial, 1));
  await page.getByRole('checkbox', { name: 'Next medal' }).uncheck();
  await arcade.play();
  const { programs } = await arcade.cost();
  const second = takeTheWheel(arcade, trial, 1, (track) => {
    const steer = steerer(track);
    return (sight) => ({ ...steer(sight), accelerate: sight.time > 400 });
  });
  const gates = () => second.events.filter(({ type }) => type === 'checkpoint');
  await second.until(() => gates().length === 4);
  const lag = gates()[3].time - first.twin.result().trial.splits[3];
  expect(lag).toBeGreaterThan(0);
  await expect(page.locator('.split')).toHaveText(`▼ +${(lag / 1000).toFixed(3)}`);
  await expect(page.locator('.tag.ghost')).toBeVisible();
  expect((await arcade.cost()).programs, 'shaders, with the ghost in sight').toBe(programs);

  const kept = async () => Object.entries(await storedData(page)).filter(([key]) => /profile|:run:/.test(key));
  const stored = await kept();
  await page.keyboard.press('Escape');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.up('ArrowRight');
  await page.keyboard.up('ArrowUp');
  await arcade.button('Restart').click();
  expect(Object.fromEntries(await kept())).toEqual(Object.fromEntries(stored));

  await takeTheWheel(arcade, trial, 1).until(playersFinished);
  await arcade.untilScreen('results', { gap: FRAME });
  await expect(time).toHaveText(firstTime);
});

test('two players share a keyboard, each with a HUD @full', async ({ arcade }) => {
  const { page } = arcade;
  const versus = { mode: 'versus', track: 'main-street', kart: 'mustang', kart2: 'bison', level: 'easy' };
  await arcade.open(routeOf(versus, 2));
  await arcade.play();
  const drivers = takeTheWheel(arcade, versus, 2);
  await drivers.until(playersFinished);
  const { karts, timing } = drivers.twin.race;
  await expect(page.locator('#race-time')).toHaveText(formatTime(timing.Racer.time[karts()[0]]));
  await expect(page.locator('#race-time-2')).toHaveText(formatTime(timing.Racer.time[karts()[1]]));
  await arcade.untilScreen('results', { gap: 100 });
  const ahead = drivers.finishAlone().races[0].rows.find(({ character }) => character in PLAYERS);
  const name = `${PLAYERS[ahead.character]} ${ahead.place === 1 ? 'wins!' : 'beats'}`;
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await expect(page.locator('tr.yours')).toHaveCount(2);
});

test('a cup goes from track to track, and retiring from each race comes last @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open(routeOf({ mode: 'cup' }, 3));
  await arcade.play();
  for (const [index, plan] of CUPS.canyon.entries()) {
    await arcade.until('.count-in');
    await expect(page.getByRole('heading', { name: trackName(plan) })).toBeVisible();
    await arcade.until('.warning.stalled', { gap: 100 });
    await arcade.button(/^Retire/).click();
    await arcade.until('.standings', { gap: 100 });
    await page.keyboard.press('Enter');
    if (index === CUPS.canyon.length - 1) break;
    await arcade.until('[aria-label="Cup standings"]', { gap: 100, within: 20_000 });
    await expect(page.locator('.standings li').last()).toContainText('You');
    await page.keyboard.press('Enter');
  }
  await arcade.untilScreen('results', { gap: 100 });
  await expect(page.getByRole('heading', { name: '6th in the cup' })).toBeVisible();
  await expect(page.locator('.rounds li')).toHaveCount(CUPS.canyon.length);
});
