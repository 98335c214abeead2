import { expect, test } from './support/arcade.ts';
import { pairsPlayer } from './support/pairs.ts';
import { downloadFrom, go, storedData, uploadTo } from './support/visits.ts';

async function clearATable(arcade) {
  await arcade.play();
  await pairsPlayer(arcade).finish();
  return arcade.page.locator('#final-score').textContent();
}

const coinsShown = async (page) => Number(await page.locator('#coins').textContent());

test('coins count as they land, also when some are spent in the air, and goods are worn @full', async ({ arcade }) => {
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

for (const [kind, text, notice] of [
  ['cut short', '{"version":1,"epoch":0,"dev', /cut short.*original is kept/],
  ['from a newer version', '{"version":99}', /newer Sundown Arcade.*left as it is/],
]) {
  test(`with a save that is ${kind} the arcade starts, says so, and keeps the original @full`, async ({ arcade }) => {
    const { page } = arcade;
    await page.goto('lab.html');
    await page.evaluate((stored) => localStorage.setItem('sundown:profile', stored), text);
    await arcade.open();
    await expect(page.getByRole('alert')).toContainText(notice);
    await arcade.button('Dismiss').click();
    await arcade.button('Mute').click();
    await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true');
    expect(Object.values(await storedData(page))).toContain(text);
  });
}
