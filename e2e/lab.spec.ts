import { createHash } from 'node:crypto';
import { AxeBuilder } from '@axe-core/playwright';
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
  const exhibits = arcade.page.locator('.exhibit.tool');
  await expect(exhibits).toHaveCount(20);
  for (const exhibit of await exhibits.all()) {
    await exhibit.locator('.stage').scrollIntoViewIfNeeded();
    await expect(exhibit.locator('.naive .verdict')).toContainText('different answers');
    await expect(exhibit.locator('.exact .verdict')).toContainText('Same on every screen');
    await expect(exhibit.locator('.exact pre')).toContainText("from '@sundown/core'");
  }
  await expect(arcade.page.getByRole('link', { name: '‹ Arcade' })).toHaveAttribute('href', './');
});

test('a key held through a hitch fires the same shots at every rate @full', async ({ arcade }) => {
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
  await expect(readings(exhibit, 'naive')).toHaveCount(3);
  for (const shots of await readings(exhibit, 'naive').allTextContents()) expect(Number(shots)).toBeLessThan(12);
});

test('a pointer’s hold ends when it is let go, even away from the button @full', async ({ arcade }) => {
  const exhibit = await visit(arcade, 'ghost');
  await exhibit.getByRole('button', { name: 'Hold to drive' }).hover();
  await arcade.page.mouse.down();
  await arcade.advance(1234);
  await arcade.page.mouse.move(640, 500);
  await arcade.page.mouse.up();
  await arcade.advance(500);
  await expect(readings(exhibit, 'exact')).toHaveText(['1,234 ms', '1,234 ms', '1,234 ms']);
});

test('an exhibit stands still while it is off screen @full', async ({ arcade }) => {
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

test('no button of any exhibit causes an error, even straight after a restart @full', async ({ arcade }) => {
  await visit(arcade, 'fire-rate');
  for (const exhibit of await arcade.page.locator('.exhibit').all()) {
    const pressed = await exhibit.evaluate(async (section) => {
      const buttons = [...section.querySelectorAll('.controls button')];
      for (const button of buttons) {
        buttons.at(-1).click();
        button.click();
        await window.harness.frame(16);
      }
      return buttons.length;
    });
    expect(pressed).toBeGreaterThan(0);
  }
});

test('a jump pressed just past the edge counts on every exact screen @full', async ({ arcade }) => {
  const exhibit = await visit(arcade, 'jump');
  await exhibit.getByRole('button', { name: 'Restart' }).click();
  // The roof ends at 1,160 ms, and the demo would press at 1,190. This press ends the demo, and lands long before.
  await exhibit.getByRole('button', { name: 'Jump' }).click();
  await arcade.advance(1230);
  await arcade.page.keyboard.press('Space');
  await arcade.advance(400);
  await expect(readings(exhibit, 'exact')).toHaveText(['2', '2', '2']);
  await expect(readings(exhibit, 'naive')).toHaveText(['1', '1', '1']);
});

/** Opens one of the two whole worlds, and gives it with a reader of its figures. */
async function visitWorld({ page }, id) {
  await page.goto(`lab.html#${id}`);
  const world = page.locator(`#${id}`);
  await expect(world.locator('canvas').first()).toHaveAttribute('width');
  const figure = (label, side = 'exact') => world.locator(`.${side} dt:text-is("${label}") + dd`);
  return { world, figure, slider: world.getByRole('slider'), button: (name) => world.getByRole('button', { name }) };
}

const numberIn = async (locator) => parseFloat(await locator.textContent());

test('the raid comes back to the same world after a wild drag, and a throw starts another future @full', async ({
  arcade,
}) => {
  const { world, figure, slider, button } = await visitWorld(arcade, 'rewind');
  const { mouse, keyboard } = arcade.page;
  await slider.press('End');
  await expect(figure('Time')).toHaveText('20.00 s');
  const ending = await figure('The world’s hash').textContent();

  const { x, y, width, height } = await slider.boundingBox();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  for (const share of [0.1, 0.95, -0.02, 1.02, 0.3, 0.8, 0.25]) {
    await mouse.move(x + width * share, y - 90 * share, { steps: 3 });
    await arcade.advance(16);
  }
  await mouse.up();
  expect(await numberIn(figure('Time'))).toBeCloseTo(5, 0);
  await expect(world.locator('.verdict')).toHaveText('= The very same world');

  const stopped = await numberIn(figure('Time'));
  await keyboard.press('ArrowLeft');
  await button('Play').click();
  await arcade.advance(1080, 40);
  expect(await numberIn(figure('Time'))).toBeCloseTo(stopped + 1, 1);
  await button('Hold to rewind').hover();
  await mouse.down();
  await arcade.advance(384, 32);
  await mouse.up();
  expect(await numberIn(figure('Time'))).toBeCloseTo(stopped + 0.04, 1);
  await slider.press('End');
  await expect(figure('The world’s hash')).toHaveText(ending);

  await slider.press('Home');
  await button('Throw dynamite').click();
  await expect(world.locator('.verdict')).toHaveText('Recording');
  await slider.press('End');
  await expect(figure('The world’s hash')).not.toHaveText(ending);
});

test('an arrow key shows at once with rollback, and after the lag when waiting', async ({ arcade }) => {
  const { figure, slider, button } = await visitWorld(arcade, 'rollback');
  const { keyboard } = arcade.page;
  for (const [key, lag] of [
    ['End', 500],
    ['Home', 0],
  ]) {
    await slider.press(key);
    await button('Restart').or(button('Demo')).click();
    await keyboard.down('ArrowRight');
    await arcade.advance(2000, 100);
    await expect(button('Right')).toHaveClass(/down/);
    await keyboard.up('ArrowRight');
    expect(await numberIn(figure('A press shows after'))).toBeLessThanOrEqual(16);
    const waited = (await numberIn(figure('A press shows after', 'naive'))) - lag;
    expect(waited).toBeGreaterThan(0);
    expect(waited).toBeLessThanOrEqual(56);
    expect((await numberIn(figure('Rollbacks'))) > 0).toBe(lag > 0);
  }
});

test('mashed keys leave the last held one in charge, and none sticks when the window is left @full', async ({
  arcade,
}) => {
  const { world, button } = await visitWorld(arcade, 'rollback');
  const { keyboard } = arcade.page;
  await button('Left').click();
  await keyboard.down('ArrowRight');
  for (let press = 0; press < 12; press++) {
    await keyboard.press(press % 2 ? 'a' : 'ArrowLeft');
    await arcade.advance(16);
  }
  await expect(world.locator('.down')).toHaveText('Right ›');
  await arcade.page.evaluate(() => dispatchEvent(new Event('blur')));
  // A hidden tab comes back with one long frame.
  await arcade.advance(60_000, 60_000);
  await expect(world.locator('.down')).toHaveCount(0);
});

test.describe('on a phone with larger text', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

  test('both worlds fit, start still, answer a finger and pass axe @full', async ({ arcade }) => {
    const { page } = arcade;
    const rollback = await visitWorld(arcade, 'rollback');
    await page.evaluate(() => document.documentElement.classList.add('large-text'));
    await expect(rollback.button('Play')).toBeVisible();
    await rollback.button('Right').tap();
    await expect(rollback.button('Demo')).toBeVisible();
    await expect(rollback.button('Pause')).toBeVisible();

    const rewind = await visitWorld(arcade, 'rewind');
    await rewind.slider.tap();
    await expect(rewind.figure('Time')).toHaveText(/^(9\.9|10\.0)/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('nav, .world, #jump').analyze();
    expect(violations).toEqual([]);
  });
});
