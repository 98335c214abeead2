import { DRIVERS } from '../apps/arcade/src/games/rally/testing/drive.ts';
import { expect, test } from './support/arcade.ts';
import { centreOf, PHONE, touchScreen } from './support/devices.ts';
import { takeTheWheel } from './support/rally.ts';
import { expectStraight, rollOff, TRIAL, turn } from './support/steering.ts';

test.use(PHONE);

test('two thumbs work, nothing sticks or zooms in play, and menus zoom', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open(TRIAL);
  const screen = await touchScreen(arcade);
  await rollOff(arcade, async () => {
    await screen.tap(arcade.button('Play'));
    await arcade.expectScreen('playing');
  });
  for (const name of ['Steer left', 'Steer right', 'Drift']) {
    const { width, height } = await arcade.button(name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await screen.down('left', arcade.button('Steer right'));
  await screen.down('right', arcade.button('Drift'));
  // Long enough for the browser to take it for a long press.
  await page.waitForTimeout(900);
  expect(await turn(arcade)).toBeGreaterThan(10);
  expect((await arcade.sounds()).map(({ name }) => name)).toContain('hop');
  await screen.cancel();
  await arcade.advance(200, 100);
  await expectStraight(arcade);

  await screen.down('left', arcade.button('Steer left'));
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await turn(arcade)).toBeLessThan(-10);
  await screen.up('left');
  await expectStraight(arcade);

  const middle = { x: 320, y: 150 };
  for (const spot of [middle, await centreOf(arcade.button('Brake'))])
    for (let taps = 0; taps < 4; taps++) await screen.tap(spot);
  expect(await screen.pinch(middle)).toBe(1);
  expect(await page.evaluate(() => getSelection().toString())).toBe('');
  await screen.tap(arcade.button('Pause'));
  await arcade.expectScreen('paused');
  expect(await screen.pinch(await centreOf(page.getByRole('heading', { name: 'Paused' })))).toBeGreaterThan(1);
});

test('a thumb slides from one way to the other', async ({ arcade }) => {
  await arcade.open(TRIAL);
  const screen = await touchScreen(arcade);
  await rollOff(arcade, () => screen.tap(arcade.button('Play')).then(() => arcade.expectScreen('playing')));
  await screen.down('left', arcade.button('Steer right'));
  expect(await turn(arcade)).toBeGreaterThan(10);
  await screen.slide('left', arcade.button('Steer left'));
  await expect.poll(() => turn(arcade)).toBeLessThan(-10);
});

test('one thumb fires an item while the other steers @full', async ({ arcade }) => {
  await arcade.open('#/rally?seed=1');
  const screen = await touchScreen(arcade);
  await screen.tap(arcade.button('Play'));
  await arcade.expectScreen('playing');
  const drive = (name, isDown) => (isDown ? screen.down(name, arcade.button(`Steer ${name}`)) : screen.up(name));
  const race = takeTheWheel(arcade, {}, 1, DRIVERS.novice, drive);
  await race.until(({ karts, ItemSlot, timers }) => ItemSlot[karts()[0]].item && !timers.roll.has(karts()[0]));
  await screen.cancel();
  await screen.down('left', arcade.button('Steer right'));
  await screen.down('right', arcade.page.getByRole('button', { name: /^Item/ }));
  await screen.up('right');
  expect(await turn(arcade)).toBeGreaterThan(10);
  await expect(arcade.button('Item, none')).toBeVisible();
});

test('a tap that follows the keyboard lands, though the prompts change @full', async ({ arcade }) => {
  await arcade.page.setViewportSize({ width: 1280, height: 720 });
  await arcade.open('#/rally');
  await arcade.page.keyboard.press('Shift');
  await expect(arcade.button('Change controls')).toBeVisible();
  await (await touchScreen(arcade)).tap(arcade.button('Play'));
  await arcade.advance(100);
  await expect(arcade.button('Steer left')).toBeVisible();
});
