import { createHash } from 'node:crypto';
import { expect, test } from './support/arcade.ts';

const readings = (exhibit, side) => exhibit.locator(`.${side} .reading b`);

/** A fingerprint of the exhibit's first picture. */
async function picture(exhibit) {
  const pixels = await exhibit
    .locator('canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());
  return createHash('sha256').update(pixels).digest('hex');
}

/** Opens the lab at an exhibit, and waits until that asks for frames. */
async function visit({ page }, id) {
  await page.goto(`lab.html#${id}`);
  const exhibit = page.locator(`#${id}`);
  await expect(readings(exhibit, 'exact').first()).not.toHaveText('–');
  return exhibit;
}

test('every exhibit agrees on the exact side and not on the naive one', async ({ arcade }) => {
  await visit(arcade, 'fire-rate');
  const exhibits = arcade.page.locator('.exhibit');
  await expect(exhibits).toHaveCount(15);
  for (const exhibit of await exhibits.all()) {
    await exhibit.locator('.stage').scrollIntoViewIfNeeded();
    await expect(exhibit.locator('.naive .verdict')).toContainText('different answers');
    await expect(exhibit.locator('.exact .verdict')).toContainText('Same on every screen');
    await expect(exhibit.locator('.exact pre')).toContainText("from '@sundown/core'");
  }
  await expect(arcade.page.getByRole('link', { name: '‹ Arcade' })).toHaveAttribute('href', './');
});

test('a key held through a hitch fires the same shots at every rate', async ({ arcade }) => {
  const exhibit = await visit(arcade, 'fire-rate');
  await exhibit.getByRole('button', { name: 'Hold to fire' }).focus();
  await arcade.page.keyboard.down('Space');
  await arcade.advance(300);
  await exhibit.getByRole('button', { name: 'Hitch' }).dispatchEvent('click');
  await arcade.advance(700);
  await arcade.page.keyboard.up('Space');
  await arcade.advance(500);
  // One on the press, and one for each whole 70 ms of the second.
  await expect(readings(exhibit, 'exact')).toHaveText(['15', '15', '15']);
  for (const shots of await readings(exhibit, 'naive').allTextContents()) expect(Number(shots)).toBeLessThan(12);
});

test('a pointer’s hold ends when it is let go, even away from the button', async ({ arcade }) => {
  const exhibit = await visit(arcade, 'ghost');
  await exhibit.getByRole('button', { name: 'Hold to drive' }).hover();
  await arcade.page.mouse.down();
  await arcade.advance(1234);
  await arcade.page.mouse.move(640, 500);
  await arcade.page.mouse.up();
  await arcade.advance(500);
  await expect(readings(exhibit, 'exact')).toHaveText(['1,234 ms', '1,234 ms', '1,234 ms']);
});

test('an exhibit stands still while it is off screen', async ({ arcade }) => {
  const exhibit = await visit(arcade, 'midnight');
  const opening = await picture(exhibit);
  await arcade.advance(500);
  expect(await picture(exhibit)).not.toBe(opening);

  const elsewhere = arcade.page.locator('#fuse');
  await elsewhere.locator('.stage').scrollIntoViewIfNeeded();
  await expect(readings(elsewhere, 'exact').first()).not.toHaveText('–');
  const left = await picture(exhibit);
  await arcade.advance(500);
  expect(await picture(exhibit)).toBe(left);
});

test.describe('on a small phone that asks for reduced motion', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

  test('the page fits, and nothing moves until it is tapped', async ({ arcade }) => {
    const exhibit = await visit(arcade, 'easing');
    expect(await arcade.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const still = await picture(exhibit);
    await arcade.advance(500);
    expect(await picture(exhibit)).toBe(still);

    await exhibit.getByRole('button', { name: 'Move the flag' }).tap();
    await arcade.advance(500);
    expect(await picture(exhibit)).not.toBe(still);
  });
});

test('every button of every exhibit works, straight after a restart too', async ({ arcade }) => {
  await visit(arcade, 'fire-rate');
  for (const exhibit of await arcade.page.locator('.exhibit').all()) {
    await exhibit.evaluate(async (section) => {
      const buttons = [...section.querySelectorAll('.controls button')];
      for (const button of buttons) {
        buttons.at(-1).click();
        button.click();
        await window.harness.frame(16);
      }
    });
  }
  expect(arcade.errors).toEqual([]);
});
