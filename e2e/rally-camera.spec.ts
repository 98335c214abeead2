import { recordRun } from '@sundown/core';
import { CHARACTERS } from '../apps/arcade/src/games/contract.ts';
import { asStored } from '../apps/arcade/src/games/game.ts';
import { optionsFor } from '../apps/arcade/src/games/rally/testing/drive.ts';
import { rally } from '../apps/arcade/src/games/rally/testing/game.ts';
import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { autoplay } from '../apps/arcade/src/testing/play.ts';
import { expect, test } from './support/arcade.ts';
import { plugPad } from './support/devices.ts';
import { overlap } from './support/rally.ts';

/** Opens the replay of a race of six, the first `people` of them people, and holds it. */
async function watchRace(arcade, people) {
  const seats = CHARACTERS.slice(0, 6).map((character, seat) => ({
    character,
    ...(seat >= people && { computer: 'easy' }),
  }));
  const [game, options] = [asStored(rally, { seats }), optionsFor({ track: 'main-street' })];
  const run = recordRun(game, options, 5, autoplay(game, options, 5));
  await arcade.open(writeLink({ ...run, seats, player: '', speed: 100 }, ''));
  await arcade.button('Watch').click();
  await arcade.button('Pause replay').click();
  return run;
}

async function seek(arcade, seconds) {
  await arcade.page.getByRole('slider', { name: 'Seek' }).fill(String(seconds));
  await arcade.advance(160, 16);
}

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 390, height: 760 } });

  test('a replay follows any kart, with its own times, and keeps to it over a seek @full', async ({ arcade }) => {
    const { page } = arcade;
    const { result } = await watchRace(arcade, 1);
    await arcade.advance(32, 16);
    await arcade.button('Follow the next kart').click();
    await page.keyboard.press('KeyN');
    await seek(arcade, 20);
    await seek(arcade, 50);
    await expect(page.locator('#followed')).toHaveText('Ruby');
    const [firstLap] = result.races[0].rows.find(({ character }) => character === 'ruby').laps;
    await expect(page.locator('#best-lap')).toHaveText(`0:${(firstLap / 1000).toFixed(3)}`);

    const box = (selector) => page.locator(selector).boundingBox();
    for (const other of ['.replay-bar', '.minimap', '.tools'])
      expect.soft(overlap(await box('.camera-switch'), await box(other)), other).toBe(false);
  });
});

test('four people get a viewport each, and the camera can leave the split screen @full', async ({ arcade }) => {
  const { page } = arcade;
  await watchRace(arcade, 4);
  await seek(arcade, 20);
  await expect(page.locator('.viewport')).toHaveCount(4);
  await expect(page.locator('#race-time-4')).toHaveText('0:17.000');
  await page.keyboard.press('KeyB');
  await arcade.advance(32, 16);
  await expect(page.locator('.viewport')).toHaveCount(1);
  await expect(page.locator('#followed')).toHaveText('Dolores');
});

test('a driver’s camera is their own until they wait for the rivals, when a pad moves it @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally?seed=3');
  await arcade.play();
  await arcade.advance(3200, 100);
  await expect(page.locator('.camera-switch')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').getByRole('button', { name: 'Retire' }).click();
  await arcade.until('.camera-switch', { gap: 100 });
  await expect(page.locator('#followed')).toHaveText('You');
  const pad = await plugPad(arcade);
  await arcade.advance(48, 16);
  await pad.press('rightBumper');
  await arcade.advance(32, 16);
  await expect(page.locator('#followed')).toHaveText('Ruby');
});
