import { expect, test } from './support/arcade.ts';
import { findLayoutFaults } from './support/layout.ts';
import { findFixedText, findLostParts, translatePage } from './support/looks.ts';
import { pairsPlayer } from './support/pairs.ts';
import { arriveAsVeteran } from './support/tours.ts';
import { go } from './support/visits.ts';

const UPRIGHT = { width: 360, height: 640 };
const SIZES = [{ width: 1280, height: 720 }, { width: 640, height: 360 }, UPRIGHT];
const ROUTES = ['#/', '#/daily', '#/badges', '#/store', '#/records', '#/settings', '#/pairs'];

test.use({ viewport: UPRIGHT });

async function openLab({ page }) {
  await page.goto('lab.html#fire-rate');
  await expect(page.locator('.reading b').first()).not.toHaveText('–');
  return page.locator('#fire-rate');
}

test('forced colours leave every panel, meter, icon and choice to be seen @full', async ({ arcade }) => {
  const { page } = arcade;
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await arriveAsVeteran(arcade);
  for (const route of ROUTES) {
    await go(arcade, route);
    expect.soft(await page.evaluate(findLostParts), route).toEqual([]);
  }
  await openLab(arcade);
  expect(await page.evaluate(findLostParts), 'the lab').toEqual([]);
});

test('larger text reaches every word of the lobby, the pages and the lab @full', async ({ arcade }) => {
  const { page } = arcade;
  async function check(name) {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      expect.soft(await page.evaluate(findFixedText), `${name} at ${size.width}`).toEqual([]);
    }
  }
  await arriveAsVeteran(arcade);
  for (const route of ROUTES) {
    await go(arcade, route);
    await check(route);
  }
  await openLab(arcade);
  await check('the lab');
});

test('the lab follows the arcade’s Larger text and Reduce motion @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  for (const name of ['Larger text', 'Reduce motion']) await page.getByRole('switch', { name }).click();
  const exhibit = await openLab(arcade);
  await expect(exhibit.getByRole('button', { name: 'Play' })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('font-size', '19.2px');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(UPRIGHT.width);
});

test('under a page translator, figures and changing words stay live @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  await page.evaluate(translatePage);
  await page.getByRole('slider', { name: 'Music' }).fill('0.5');
  await expect(page.locator('.slider').first()).toHaveText('Music50%');

  await go(arcade, '#/pairs');
  for (const [name, next] of [
    ['Change controls', 'Done'],
    ['Done changing controls', 'Change'],
  ]) {
    await page.evaluate(translatePage);
    await arcade.button(name).click();
    await expect(page.locator('.controls > button')).toHaveText(next);
  }
  await arcade.play();
  await arcade.advance(2000, 200);
  await page.evaluate(translatePage);
  await pairsPlayer(arcade).move();
  await expect(page.locator('#moves')).toHaveText('1');
  await expect(page.locator('.hud font'), 'a figure that changes in every frame would flicker').toHaveCount(0);

  const exhibit = await openLab(arcade);
  const reading = exhibit.locator('.reading b').first();
  const before = await reading.textContent();
  await page.evaluate(translatePage);
  await arcade.advance(3000, 100);
  await expect(reading).not.toHaveText(before);
  await exhibit.getByRole('button', { name: 'Pause' }).click();
  await expect(exhibit.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('on an upright phone, a board’s name is shown whole, and a toast keeps off the scene @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arriveAsVeteran(arcade, { largeText: true });
  await go(arcade, '#/pairs?size=easy');
  await arcade.play();
  await arcade.advance(2000, 200);
  await pairsPlayer(arcade).finish();
  const [toast, counter] = await Promise.all(
    ['.toast', '.coin-counter'].map((part) => page.locator(part).boundingBox()),
  );
  expect.soft(toast.y + toast.height).toBeLessThanOrEqual(counter.y + counter.height + 1);
  expect.soft(toast.x + toast.width).toBeLessThanOrEqual(counter.x);

  await go(arcade, '#/records');
  await page.getByRole('radio', { name: 'Canyon Rally' }).check();
  const names = await page.getByRole('option').allTextContents();
  await page.getByRole('combobox').selectOption({ label: names.toSorted((a, b) => b.length - a.length)[0] });
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
});

test('outlined words and switches can be read without paint-order and alternative text @full', async ({ arcade }) => {
  const { page } = arcade;
  // A browser drops what it does not know, so misspelling a feature takes it away.
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll(/paint-order|light-dark|\/ ?(""|'')/g, 'unknown-$&');
    await route.fulfill({ response, body });
  });
  await arcade.open('#/settings');
  const word = page.locator('.switch').first();
  expect.soft(await word.evaluate((part) => getComputedStyle(part, '::after').content)).toBe('"Off"');
  await openLab(arcade);
  await expect(page.locator('.outlined')).toHaveCSS('-webkit-text-stroke-width', '0px');
  await expect(page.locator('.outlined')).not.toHaveCSS('text-shadow', 'none');
});

test('only the store’s shelves scroll, so its way back stays in view @full', async ({ arcade }) => {
  await arcade.open('#/store');
  expect(await arcade.page.locator('.overlay').evaluate((page) => page.scrollHeight - page.clientHeight)).toBe(0);
});
