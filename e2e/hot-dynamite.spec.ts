import { expect, test } from './support/arcade.ts';

const KEYS = ['KeyA', 'KeyL'];

const hotSeat = (page) =>
  page.locator('.plate').evaluateAll((plates) => plates.findIndex((plate) => plate.classList.contains('hot')));

/** Two people, and a fastball from whoever has the first stick. Gives that seat. */
async function throwFirst(arcade) {
  await arcade.open('#/hot-dynamite?players=2&computers=0');
  await arcade.play();
  await arcade.advance(3000, 100);
  await arcade.until('.sights.now');
  const thrower = await hotSeat(arcade.page);
  await arcade.page.keyboard.press(KEYS[thrower]);
  return thrower;
}

test('two people throw and catch by their keys, and the table has their figures', async ({ arcade }) => {
  const { page } = arcade;
  const thrower = await throwFirst(arcade);
  await arcade.until('.catch-ring.now');
  await page.keyboard.press(KEYS[1 - thrower]);
  await arcade.until('.fuse.stopped', { within: 100 });
  await arcade.untilScreen('results', { gap: 100 });

  const figuresOf = (seat) => page.locator('tbody tr', { hasText: `Player ${seat + 1}` }).locator('th ~ td');
  await expect(figuresOf(thrower)).toHaveText(['0', '1', '1']);
  await expect(figuresOf(1 - thrower)).toHaveText(['1', '0', '0']);
  expect((await arcade.sounds()).map(({ name }) => name)).toEqual(expect.arrayContaining(['throw', 'catch', 'blast']));
});

test('a stick in the air can be caught after a pause and a reload @full', async ({ arcade }) => {
  const { page } = arcade;
  const thrower = await throwFirst(arcade);
  await arcade.advance(200);
  await page.keyboard.press('Escape');
  await arcade.expectScreen('paused');
  await arcade.reload();
  await arcade.button(/^Continue/).click();
  await arcade.advance(32);
  await arcade.button('Resume').click();
  // The fastball would have landed by now, but it flies again as a lob of 950 ms.
  await arcade.advance(600);
  await arcade.until('.catch-ring.now', { within: 350 });
  await page.keyboard.press(KEYS[1 - thrower]);
  await arcade.until('.fuse.stopped', { within: 100 });
  expect(await hotSeat(page)).toBe(1 - thrower);
});
