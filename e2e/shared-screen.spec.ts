import { expect, test } from './support/arcade.ts';
import { HANDS } from './support/devices.ts';
import { findLayoutFaults } from './support/layout.ts';
import { findReachFaults } from './support/reach.ts';

const SEATS = [1, 2, 3, 4, 5, 6];
const SIX_PEOPLE = `#/pairs?mode=versus&size=expert&${SEATS.map((seat) => `seat${seat}=person`).join('&')}`;
const SIZES = [
  { width: 1280, height: 720 },
  { width: 640, height: 360 },
  { width: 360, height: 640 },
];

test('a pad hands a seat to the computer and takes it back, and the last person must stay', async ({ arcade }) => {
  await arcade.open(SIX_PEOPLE);
  await arcade.play();
  const pad = await HANDS.pad(arcade);
  async function choose(name) {
    await pad.press('right');
    await pad.choose(arcade.button(name));
    await arcade.expectScreen('playing');
    await arcade.advance(48);
    await pad.press('start');
  }
  const offered = () =>
    arcade.page.locator('.paused-players button').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

  await pad.press('start');
  for (const seat of [1, 2, 4, 5, 6]) await choose(`Computer plays for Player ${seat}`);
  expect(await offered()).toEqual([1, 2, 4, 5, 6].map((seat) => `Player ${seat} is back`));
  await choose('Player 6 is back');
  expect(await offered()).toEqual(
    expect.arrayContaining(['Computer plays for Player 3', 'Computer plays for Player 6']),
  );
});

test('six people’s pause menu fits every screen, and a pad reaches all of it @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open(SIX_PEOPLE);
  await arcade.play();
  await (await HANDS.pad(arcade)).press('start');
  await expect(page.locator('.paused-players li')).toHaveCount(6);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(findLayoutFaults), `layout at ${size.width}`).toEqual([]);
    expect.soft(await page.evaluate(findReachFaults), `reach at ${size.width}`).toEqual([]);
  }
});
