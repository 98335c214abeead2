import { expect, test } from './support/arcade.ts';
import { cardAt, cardLabels, pairsPlayer } from './support/pairs.ts';
import { downloadFrom, go, setHidden, storedData, uploadTo } from './support/visits.ts';

async function clearATable(arcade) {
  await arcade.play();
  await pairsPlayer(arcade).finish();
  return arcade.page.locator('#final-score').textContent();
}

const coinsShown = async (page) => Number(await page.locator('#coins').textContent());

test('coins count as they land, also when some are spent in the air, and goods are worn', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/pairs');
  await clearATable(arcade);
  const earned = Number(/\d+/.exec(await page.locator('#payout').textContent()));
  expect(earned).toBeGreaterThanOrEqual(50);
  expect(await coinsShown(page)).toBe(0);
  await arcade.advance(1000, 50);
  await go(arcade, '#/store');
  const landed = await coinsShown(page);
  expect(landed).toBeGreaterThan(0);
  expect(landed).toBeLessThan(50);

  await page.getByRole('button', { name: /Denim/ }).click();
  await arcade.advance(16);
  expect(await coinsShown(page)).toBe(0);
  await arcade.advance(2000, 50);
  expect(await coinsShown(page)).toBe(earned - 50);
  await page.getByRole('button', { name: /Gold Rush/ }).click();
  await expect(page.locator('.toast')).toContainText(`${800 - (earned - 50)} more coins`);

  await arcade.reopen();
  await arcade.open('#/store');
  await expect(arcade.page.getByRole('button', { name: /Denim/ })).toHaveAttribute('aria-pressed', 'true');
  expect(await coinsShown(arcade.page)).toBe(earned - 50);
});

test('a profile is exported, erased only by a full hold, and imported', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/pairs?size=easy');
  const score = await clearATable(arcade);
  await go(arcade, '#/settings');
  const file = await downloadFrom(page, arcade.button('Export'));
  const stored = await storedData(page);

  await uploadTo(page, arcade.button('Import'), file.subarray(0, -40));
  await expect(page.getByText('cut short')).toBeVisible();
  await arcade.button('Hold to erase').hover();
  await page.mouse.down();
  await arcade.advance(1800, 100);
  await page.mouse.up();
  await arcade.advance(1000, 100);
  expect(await storedData(page)).toEqual(stored);
  await page.mouse.down();
  await arcade.advance(2200, 100);
  await page.mouse.up();
  await expect(page.getByText('Everything is erased')).toBeVisible();
  await go(arcade, '#/records');
  await expect(page.getByText(/No games of/)).toBeVisible();

  await go(arcade, '#/settings');
  await uploadTo(page, arcade.button('Import'), file);
  await expect(page.getByText('Imported')).toBeVisible();
  await go(arcade, '#/records');
  const topTen = page.getByRole('table', { name: /Top ten/ });
  await expect(topTen).toContainText(score);
  await topTen.getByRole('link').click();
  await expect(page.locator('#verdict')).toContainText('Score confirmed');
});

test('with storage blocked the arcade plays, says so, and exports', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await arcade.open('#/pairs?size=easy');
  await expect(page.getByRole('alert')).toContainText('blocks storage');
  await clearATable(arcade);
  expect(JSON.parse(await downloadFrom(page, arcade.button('Export'))).profile.history).toHaveLength(1);
});

test.describe('the daily challenge', () => {
  test.use({ timezoneId: 'Asia/Kathmandu' });
  const setDate = (page, local) => page.evaluate((instant) => (Date.now = () => instant), Date.parse(`${local}+05:45`));

  test('says that a first try can be continued', async ({ arcade }) => {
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

  test('counts the first try for the date it began on, and turns over after a sleep', async ({ arcade }) => {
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
});
