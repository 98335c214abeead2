import { expect, test } from './support/arcade.ts';

const FAST = { gap: 100 };
const sign = (phase) => `.guard-sign[data-phase=${phase}]`;
const ownPlate = (arcade) => arcade.page.getByRole('button', { name: /^You:/ });

test('a robber who holds until the guard turns opens the safe', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/bank-job?seed=3&computers=1&level=easy');
  await arcade.play();
  while ((await page.locator('.party-banner').count()) === 0) {
    await page.keyboard.down('Space');
    await arcade.until(`${sign('turn')}, .party-banner`, FAST);
    await page.keyboard.up('Space');
    await arcade.until(`${sign('doze')}, .party-banner`, FAST);
  }
  await expect(ownPlate(arcade)).toHaveAccessibleName('You: 5 of 5 tumblers');
  await arcade.untilScreen('results', FAST);
  await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await expect(page.locator('tbody tr').first()).toHaveText(/^1st\s*You0:\d\d\.\d{3}0\d$/);
});

test('a key held through a pause cracks on, is caught, and the game continues after a reload @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/bank-job?seed=3&computers=0');
  await arcade.play();
  await page.keyboard.down('ArrowDown');
  await arcade.advance(3400, 100);
  await page.keyboard.press('Escape');
  await arcade.expectScreen('paused');
  await arcade.button('Resume').click();
  await arcade.advance(100);
  await expect(page.locator('.guard-sign')).toContainText('Get ready');
  await arcade.until('.plate.hurt', FAST);
  await expect(page.locator('#announcements')).toContainText('You: caught.');
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('Escape');

  await arcade.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await arcade.advance(32);
  await expect(page.locator('.plate.hurt')).toHaveCount(1);
  await arcade.button('Resume').click();
  await arcade.untilScreen('results', { gap: 250 });
  await expect(page.getByRole('heading', { name: 'Dawn came first' })).toBeVisible();
});
