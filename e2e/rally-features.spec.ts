import { formatTime } from '@sundown/core';
import { CUPS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { expect, test } from './support/arcade.ts';
import { FRAME, playersFinished, takeTheWheel } from './support/rally.ts';

const FEATURES = /\/features-[^/]+\.js$/;
const namesHeard = async (arcade) => new Set((await arcade.sounds()).map(({ name }) => name.split('/').at(-1)));

test('a track with hazards fetches them when it is chosen, and Play waits for that @full', async ({ arcade }) => {
  const { page } = arcade;
  const asked = [];
  await page.route(FEATURES, (route) => void asked.push(route));
  await arcade.open('#/rally?mode=trial');
  await expect(arcade.button('Play')).toBeEnabled();
  expect(asked).toEqual([]);

  const choose = (name) => page.getByRole('radio', { name }).check();
  await choose('Whistle Stop');
  await expect(arcade.button('Play')).toBeDisabled();
  await choose('Dune Flats');
  await expect(arcade.button('Play')).toBeEnabled();
  await choose('Crazy Eight');
  await expect(arcade.button('Play')).toBeDisabled();
  await asked[0].continue();
  await arcade.play();
  await arcade.advance(100);
  await expect(page.getByRole('img', { name: /Crazy Eight/ })).toBeVisible();
});

for (const [track, sounds] of Object.entries({
  'whistle-stop': ['frontier', 'bell', 'train', 'train-whistle'],
  'stampede-ford': ['hooves', 'lowing', 'splash'],
})) {
  test(`a lap of ${track} is heard with ${sounds.join(', ')} @full`, async ({ arcade }) => {
    await arcade.open(`#/rally?mode=trial&track=${track}&demo=1&seed=3`);
    await arcade.play();
    await arcade.advance(25_000, 50);
    await expect.poll(async () => [...(await namesHeard(arcade))]).toEqual(expect.arrayContaining(sounds));
  });
}

CUPS.frontier.forEach(({ key: track }, index) => {
  const chosen = { mode: 'trial', track, mirror: index % 2 ? 'on' : 'off' };
  test(`keys drive ${track}, mirror ${chosen.mirror}, to the time that the rules give @full`, async ({ arcade }) => {
    await arcade.open(`#/rally?${new URLSearchParams(chosen)}&seed=1`);
    await arcade.play();
    const driver = takeTheWheel(arcade, chosen, 1);
    await driver.until(playersFinished);
    await arcade.untilScreen('results', { gap: FRAME });
    const [{ time, laps }] = driver.twin.result().races[0].rows;
    expect(laps).toHaveLength(3);
    await expect(arcade.page.locator('table tbody tr td').nth(3)).toHaveText(formatTime(time));
  });
});
