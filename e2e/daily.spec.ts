import { expect, test } from './support/arcade.ts';
import { cardAt, cardLabels, pairsPlayer } from './support/pairs.ts';
import { setHidden } from './support/visits.ts';

test.use({ timezoneId: 'Asia/Kathmandu' });
const setDate = (page, local) => page.evaluate((instant) => (Date.now = () => instant), Date.parse(`${local}+05:45`));

test('the daily challenge says that a first try can be continued', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/daily/pairs');
  await arcade.play();
  await cardAt(page, 0).click();
  await arcade.advance(32);
  await page.reload();
  await arcade.loaded();
  await expect(page.getByText('Continue your first try')).toBeVisible();
  await arcade.button('Continue').click();
  await arcade.advance(32);
  await expect(cardAt(page, 0)).not.toHaveAccessibleName(/face down/);
});

test('the daily challenge counts the first try for the date it began on, and turns over after a sleep', async ({
  arcade,
}) => {
  const { page } = arcade;
  const round = page.getByRole('link', { name: /Saloon Pairs/ });
  await arcade.open('#/daily');
  await setDate(page, '2026-03-10T23:59:00');
  await expect(page.getByText('00:01:00')).toBeVisible();
  await round.click();
  await expect(page.getByText('10 March')).toBeVisible();
  await arcade.play();
  await setDate(page, '2026-03-11T00:01:00');
  await setHidden(page, false);
  await pairsPlayer(arcade).finish();
  const score = await page.locator('#final-score').textContent();
  const board = await cardLabels(page);
  await arcade.button('Play again').click();
  await arcade.advance(9000, 500);
  await pairsPlayer(arcade).finish();
  expect(await cardLabels(page)).toEqual(board);

  await arcade.button('Back').click();
  await expect(page.getByText('11 March')).toBeVisible();
  await expect(round).toContainText('Play');
  await expect(page.locator('#streak')).toHaveText('1 day');
  await setDate(page, '2026-03-10T23:59:30');
  await expect(round).toContainText(score);
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await arcade.button('Share').click();
  expect(await page.evaluate(() => window.shared)).toContain(`Saloon Pairs: ${score}\nStreak: 1`);
});
