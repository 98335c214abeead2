// What the party games share: the seat plates, the one button on each device, and the table of results.
import { PRESS } from '../apps/arcade/src/games/common/party/party.ts';
import { unpackRun } from '../apps/arcade/src/runs/formats/packing.ts';
import { expect, test } from './support/arcade.ts';
import { enter, HANDS, PHONE, touchScreen } from './support/devices.ts';
import { findLostParts } from './support/looks.ts';
import { isInQuickRun, PARTY_GAMES, storedData } from './support/visits.ts';

/** Past any count-in. */
const UNDER_WAY = 4000;

/** Pauses, and reads what the rules were sent from the saved game: `2 down`, `2 up`. */
async function pressesSoFar(arcade) {
  await arcade.advance(48);
  await arcade.page.keyboard.press('Escape');
  await arcade.expectScreen('paused');
  const [, saved] = Object.entries(await storedData(arcade.page)).find(([key]) => key.startsWith('sundown:progress:'));
  // A pad's A is still down as Play starts the game, which counts where the button is one to hold.
  const presses = unpackRun(saved).actions.filter(({ type, at }) => type === PRESS && at > UNDER_WAY / 2);
  return presses.map(({ player, value }) => `${player + 1} ${value > 0 ? 'down' : 'up'}`);
}

const PRESS_ALONE = {
  keyboard: ({ page }) => page.keyboard.press('Space'),
  touch: ({ page }) => page.touchscreen.tap(180, 250),
  pad: (_arcade, pad) => pad.press('south'),
};

for (const { id, title } of PARTY_GAMES) {
  test.describe(`${title()}${isInQuickRun(id) ? '' : ' @full'}`, () => {
    for (const device of Object.keys(HANDS)) {
      test.describe(() => {
        if (device === 'touch') test.use(PHONE);

        const tag = device === 'touch' ? '' : ' @full';
        test(`by ${device} alone, from the lobby to the results and back${tag}`, async ({ arcade }) => {
          await arcade.open();
          const hands = await HANDS[device](arcade);
          await enter(arcade, hands, title(), 'setup');
          await hands.choose(arcade.button('Play'));
          await arcade.expectScreen('playing');
          await arcade.advance(UNDER_WAY, 400);
          await PRESS_ALONE[device](arcade, hands);
          expect(await pressesSoFar(arcade)).toEqual(['1 down', '1 up']);
          await hands.choose(arcade.button('Resume'));
          await arcade.untilScreen('results', { within: 70_000, gap: 400 });
          await arcade.advance(600, 200);
          await expect(arcade.page.locator('.results').getByRole('rowheader')).toHaveCount(4);
          await hands.choose(arcade.button('Lobby'));
          await arcade.expectScreen('lobby');
        });
      });
    }

    test.describe(() => {
      test.use(PHONE);

      test('five fingers hold five plates at once, and a computer’s plate takes no press @full', async ({ arcade }) => {
        await arcade.open(`#/${id}?players=5&seed=1`);
        await arcade.play();
        await arcade.advance(UNDER_WAY, 400);
        const screen = await touchScreen(arcade);
        for (const seat of [5, 0, 1, 2, 3, 4]) await screen.down(seat, arcade.page.locator('.plate').nth(seat));
        await arcade.advance(48);
        for (const seat of [2, 5, 4, 0, 1, 3]) await screen.up(seat);
        expect((await pressesSoFar(arcade)).join(', ')).toBe(
          '1 down, 2 down, 3 down, 4 down, 5 down, 3 up, 5 up, 1 up, 2 up, 4 up',
        );
      });
    });

    test('a plate says when a computer has taken its seat over, also in forced colours @full', async ({ arcade }) => {
      const { page } = arcade;
      await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
      await arcade.open(`#/${id}?players=2&computers=0&seed=1`);
      await arcade.play();
      await arcade.advance(UNDER_WAY, 400);
      await expect(page.locator('.plate .key')).toHaveText(['A', 'L']);
      await page.keyboard.press('Escape');
      await page
        .getByRole('button', { name: /^Computer plays/ })
        .last()
        .click();
      await arcade.advance(48);
      await expect(page.locator('.plate .key')).toHaveText(['A', 'Computer']);
      await expect(page.locator('.plate').last()).toHaveAccessibleName(/^Player 2, played by the computer/);
      expect(await page.evaluate(findLostParts)).toEqual([]);
    });
  });
}
