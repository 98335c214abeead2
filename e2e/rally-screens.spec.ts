import { expect, test } from './support/arcade.ts';
import { overlap } from './support/rally.ts';

const SIDEWAYS = { width: 667, height: 320 };
const UPRIGHT = { width: 390, height: 844 };

async function retireByMenu(arcade, label = /^Retire/) {
  await arcade.page.keyboard.press('Escape');
  await arcade.page.getByRole('dialog').getByRole('button', { name: label }).click();
  await arcade.advance(100, 50);
}

/** The focused button of the standings skips the wait. */
async function skipTheWait(arcade) {
  await arcade.until('[aria-label=Standings]', { gap: 100 });
  await arcade.page.keyboard.press('Enter');
  await arcade.advance(100, 50);
}

test.describe('on a phone on its side', () => {
  test.use({ viewport: SIDEWAYS });

  test('a cup is skipped through by keys, and every screen of it can be read', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open('#/rally?mode=cup&seed=3');
    await arcade.play();
    for (const race of [1, 2, 3, 4]) {
      await arcade.advance(400, 100);
      await expect(page.locator('.notice'), 'a notice of the last race').toHaveCount(0);
      const [count, title] = [page.locator('.count-in'), page.getByRole('heading', { name: `Race ${race}:` })];
      expect.soft(overlap(await count.boundingBox(), await title.boundingBox()), 'the count on the title').toBe(false);
      await retireByMenu(arcade);
      await skipTheWait(arcade);
      if (race === 4) break;
      await expect(page.getByText(/Starts by itself in (2:00|1:59)/)).toBeVisible();
      await page.keyboard.press('Space');
    }
    await arcade.until('.caption.call', { gap: 100, within: 12_000 });
    await expect(page.locator('.caption')).toHaveText('6th, with 0 pointsYou');
    const scores = await Promise.all((await page.locator('.score').all()).map((score) => score.boundingBox()));
    expect(scores).toHaveLength(6);
    expect(scores.filter((one) => scores.some((other) => other !== one && overlap(one, other)))).toEqual([]);

    await page.keyboard.press('Enter');
    await arcade.untilScreen('results', { gap: 100, within: 300 });
    await expect.soft(page.locator('tr.yours')).toBeInViewport({ ratio: 0.9 });
    await expect.soft(page.locator('td.gained')).toHaveCount(6);
  });
});

test.describe('on an upright phone', () => {
  test.use({ viewport: UPRIGHT });

  test('Larger text enlarges the times of a race @full', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open('#/rally?seed=3');
    await arcade.play();
    await retireByMenu(arcade);
    await skipTheWait(arcade);
    await arcade.untilScreen('results', { gap: 100, within: 5000 });
    const lap = page.locator('td.fastest').first();
    const size = () => lap.evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize));
    const usual = await size();
    await page.evaluate(() => document.documentElement.classList.add('large-text'));
    expect((await size()) / usual).toBeGreaterThan(1.19);
    expect(await page.locator('.scrolls').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  });
});

test('a pause is no way to a flying start @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally?mode=trial&seed=1');
  await arcade.play();
  await page.keyboard.down('ArrowUp');
  await arcade.advance(2800, 100);
  await page.keyboard.press('Escape');
  await arcade.advance(500, 100);
  await arcade.button('Resume').click();
  await arcade.advance(600, 100);
  await expect(page.locator('#race-time')).toHaveText('0:00.400');
  await expect(page.getByText('Flying start!')).toHaveCount(0);
});

test('a kart that gets nowhere is offered Rescue and Retire, also with forced colours @full', async ({ arcade }) => {
  const { page } = arcade;
  await page.emulateMedia({ forcedColors: 'active' });
  await arcade.open('#/rally?mode=trial&seed=1');
  await arcade.play();
  await expect.soft(page.locator('.dial.spur')).toHaveCSS('background-image', /conic-gradient/);

  await page.keyboard.down('ArrowDown');
  await arcade.until('.warning.stalled', { gap: 100, within: 7000 });
  await expect(page.locator('.warning button')).toHaveText([/Rescue/, /Retire/]);
  await page.keyboard.down('ArrowLeft');
  await arcade.until('.warning.wrong-way', { gap: 100 });
  await expect(page.locator('.warning button')).toHaveText([/Rescue/, /Retire/]);
  await page.keyboard.press('Backspace');
  await arcade.untilScreen('results', { gap: 100 });
  await arcade.advance(1500, 100);
  await expect(page.locator('.tag:visible')).toHaveText('You');
  await expect(page.locator('td').first()).toHaveText('–');
});

test('a time trial counts down its last 90 s, and then ends @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally?mode=trial&seed=1');
  await arcade.play();
  await arcade.advance(3000 + 269_600, 400);
  await expect(page.locator('.time-left')).toHaveCount(0);
  await arcade.advance(800, 400);
  await expect(page.locator('.time-left b')).toHaveText('1:30');
  await arcade.untilScreen('results', { gap: 400, within: 95_000 });
  await expect(page.getByRole('heading', { name: 'Did not finish' })).toBeVisible();
});
