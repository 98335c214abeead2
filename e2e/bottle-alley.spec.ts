import { expect, test } from './support/arcade.ts';

const banner = (page) => page.locator('.party-banner');

/** Runs up to the frame that shows the jug, which is the only one whose banner has no second line. */
async function untilJug(arcade) {
  await arcade.until('.alley-sight.gathered', { gap: 200 });
  await arcade.until('.party-banner:not(:has(span))');
}

test('two people duel for the jugs by their keys, up to the table of results', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/bottle-alley?players=2&computers=0&seed=1');
  await arcade.play();
  await untilJug(arcade);
  await arcade.advance(200);
  await page.keyboard.press('l');
  await arcade.advance(32);
  await page.keyboard.press('a');
  await arcade.advance(300);
  await expect(banner(page)).toContainText('Player 2 +50');
  await expect(page.locator('.figure-label').first()).toHaveText('32 ms late');

  await arcade.untilScreen('results', { gap: 400 });
  await expect(page.locator('.results tbody tr')).toHaveText([/^1st.*Player 2\D*0050$/, /^2nd.*Player 1\D*000$/]);
});

test('holding overheats, a pause lets go, and a reload continues the game @full', async ({ arcade }) => {
  const { page } = arcade;
  const plate = page.locator('.plate').first();
  await arcade.open('#/bottle-alley');
  await arcade.play();
  await arcade.advance(3200, 100);
  await page.keyboard.down('Space');
  await arcade.until('.plate:first-child.hurt', { within: 2500 });
  await page.keyboard.press('Escape');
  await arcade.expectScreen('paused');
  await page.keyboard.up('Space');
  const standing = await plate.getAttribute('aria-label');

  await arcade.reload();
  await page.getByRole('button', { name: /^Continue.*Round 1 of 3/ }).click();
  await arcade.advance(16);
  await expect(plate).toHaveAccessibleName(standing);
  if (await arcade.button('Resume').count()) await arcade.button('Resume').click();
  await arcade.advance(48);
  await expect(plate).not.toHaveClass(/down/);
  await untilJug(arcade);
  await expect(banner(page)).toHaveText('Fire!');
});
