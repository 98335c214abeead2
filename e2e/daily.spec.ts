import { expect, test } from './support/arcade.ts';
import { pairsPlayer } from './support/pairs.ts';
import { setHidden } from './support/visits.ts';

test.use({ timezoneId: 'Asia/Kathmandu' });
const setDate = (page, local) => page.evaluate((instant) => (Date.now = () => instant), Date.parse(`${local}+05:45`));

test('a first try outlasts Back and Forward, and Restart asks before it makes the rest practice @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/daily');
  const round = page.getByRole('link', { name: /Canyon Rally/ });
  await round.click();
  await arcade.play();
  await arcade.advance(5000, 250);
  await page.goBack();
  await expect(round).toContainText('Continue');
  await page.goForward();
  await expect(page.getByText('Continue your first try')).toBeVisible();
  await arcade.button(/^Continue Daily/).click();
  await arcade.advance(16);
  await expect(page.locator('#race-time')).toHaveText(/^0:02\.0/);

  await arcade.button('Restart').click();
  await expect(page.getByRole('dialog', { name: 'Restart?' })).toContainText('first try. Any later try is practice');
  await page.keyboard.press('Escape');
  await arcade.expectScreen('paused');
  await arcade.button('Restart').click();
  await arcade.button('Start over').click();
  await expect(page.locator('.banner')).toHaveText('Practice');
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
  await expect(page.getByRole('list', { name: 'Earned' })).toContainText(/Counts for the daily.*sets no record/);
  await arcade.button('Play again').click();
  await expect(page.getByText(/11 March.*Only your first try counts/)).toBeVisible();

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
