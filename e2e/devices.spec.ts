import { formatTime } from '@sundown/core';
import { completeOptions } from '../apps/arcade/src/games/options.ts';
import { rally } from '../apps/arcade/src/games/rally/index.ts';
import { DRIVERS } from '../apps/arcade/src/games/rally/testing/drive.ts';
import { expect, test } from './support/arcade.ts';
import { enter, HANDS, PHONE } from './support/devices.ts';
import { cardAt, pairsPlayer } from './support/pairs.ts';
import { outdraw } from './support/quick-draw.ts';
import { playersFinished, steerer, takeTheWheel } from './support/rally.ts';
import { profileOf } from './support/visits.ts';

const SEED = 5;

/** How each device's setups tell a newcomer what to press. */
const TAUGHT = {
  keyboard: { 'Quick Draw': /1←\s*Shoot left/, 'Canyon Rally': /Space\s*Drift/, 'Saloon Pairs': /arrow keys/ },
  touch: { 'Quick Draw': /Tap a bandit/, 'Canyon Rally': /left thumb/, 'Saloon Pairs': /Tap a card/ },
  pad: { 'Quick Draw': /X←\s*Shoot left/, 'Canyon Rally': /RB\s*Drift/, 'Saloon Pairs': /turn it with A/ },
};

for (const device of Object.keys(HANDS)) {
  test.describe(`by ${device} alone, from the lobby to the results and back`, () => {
    if (device === 'touch') test.use(PHONE);

    async function begin(arcade, title) {
      await arcade.open();
      // The twin of a race needs its seed.
      await arcade.page.evaluate((seed) => (crypto.getRandomValues = (numbers) => numbers.fill(seed)), SEED);
      const hands = await HANDS[device](arcade);
      await enter(arcade, hands, title, 'setup');
      await expect(arcade.page.locator('.setup')).toContainText(TAUGHT[device][title]);
      await hands.choose(arcade.button('Play'));
      await arcade.expectScreen('playing');
      return hands;
    }

    async function leave(arcade, hands) {
      await arcade.untilScreen('results', { gap: 200 });
      await arcade.advance(600, 200);
      await hands.choose(arcade.button('Lobby'));
      await arcade.expectScreen('lobby');
      return (await profileOf(arcade)).history[0];
    }

    test('Quick Draw @full', async ({ arcade }) => {
      const hands = await begin(arcade, 'Quick Draw');
      for (let shots = 0; shots < 3; shots++) await outdraw(arcade, 200, hands.shoot);
      await expect(arcade.page.locator('#reaction')).toHaveText('200 ms');
      expect((await leave(arcade, hands)).score).toBe(3 * 700);
    });

    test('Saloon Pairs', async ({ arcade }) => {
      const hands = await begin(arcade, 'Saloon Pairs');
      await arcade.advance(1600, 200);
      await pairsPlayer(arcade, (place) => hands.choose(cardAt(arcade.page, place))).finish();
      expect((await leave(arcade, hands)).score).toBeGreaterThan(8 * 100);
    });

    test('Canyon Rally @full', async ({ arcade }) => {
      const hands = await begin(arcade, 'Canyon Rally');
      const race = takeTheWheel(
        arcade,
        completeOptions(rally, {}),
        SEED,
        device === 'touch' ? DRIVERS.novice : steerer,
        hands.drive,
      );
      await race.until(playersFinished);
      const { time } = race.finishAlone().races[0].rows.find(({ character }) => character === 'sheriff');
      await expect(arcade.page.locator('#race-time')).toHaveText(formatTime(time));
      expect((await leave(arcade, hands)).score).toBe(time);
    });
  });
}
