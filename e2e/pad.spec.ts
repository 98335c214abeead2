import { expect, test } from './support/arcade.ts';
import { enter, HANDS, plugPad, walkTo } from './support/devices.ts';
import { bandit, outdraw } from './support/quick-draw.ts';
import { accelerateAlways, expectStraight, rollOff, TRIAL, turn } from './support/steering.ts';
import { go } from './support/visits.ts';

test('a worn stick drives straight, the settings shape it, and unplugging pauses', async ({ arcade }) => {
  const { page } = arcade;
  await accelerateAlways(arcade);
  const pad = await plugPad(arcade, { axes: [0.15, 0.15, 0, 0] });
  async function turnWith(slider, value) {
    await pad.tilt(0, 0.15);
    await go(arcade, '#/settings');
    await page.getByRole('slider', { name: slider }).fill(value);
    await go(arcade, TRIAL);
    await rollOff(arcade);
    expect(await turn(arcade)).toBe(0);
    await pad.tilt(0, 0.45);
    return turn(arcade);
  }
  const gentle = await turnWith('Steering', '1');
  expect(gentle).toBeGreaterThan(1);
  expect(await turnWith('Steering', '2')).toBeGreaterThan(gentle * 1.2);
  expect(await turnWith('Dead zone', '0.5')).toBe(0);

  await rollOff(arcade);
  await pad.tilt(0, 1);
  expect(await turn(arcade)).toBeGreaterThan(10);
  await pad.unplug();
  await expect(page.getByRole('dialog')).toContainText('A pad was unplugged');
  await arcade.advance(16);
  await page.keyboard.press('Enter');
  await expectStraight(arcade);
});

test('a pad of unknown layout is remapped with the pad itself @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open(TRIAL);
  const pad = await HANDS.pad(arcade);
  await plugPad(arcade, { mapping: '', axes: [0, 0, -1, 0, 0, -1] });
  await pad.choose(arcade.button('Change controls'));
  const row = (name) => page.getByRole('button', { name });
  await pad.choose(row('Steer right'));
  await arcade.advance(100);
  await pad.tilt(3, 1);
  await pad.tilt(3, 0);
  await pad.choose(row('Accelerate'));
  await pad.tilt(5, 1);
  await pad.choose(row('Brake'));
  await pad.press(1);
  await expect(row('Brake')).toContainText('Button 2');
  await rollOff(arcade, () => pad.choose(arcade.button('Play')));
  await expectStraight(arcade);
  await pad.tilt(3, 1);
  expect(await turn(arcade)).toBeGreaterThan(10);
});

test('prompts follow the device, the pad in use rumbles unless told not to, and Resume fires no shot @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/quick-draw');
  const [idle, pad] = [await plugPad(arcade), await plugPad(arcade, { index: 1 })];
  const shoot = (lane) => pad.press(['west', 'south', 'east'][lane - 1]);
  await pad.press('south');
  await outdraw(arcade, 200, shoot);
  await expect(page.locator('.lane kbd')).toHaveText(['X', 'A', 'B']);
  expect([(await idle.rumbles()).length, (await pad.rumbles()).length]).toEqual([0, 1]);
  await outdraw(arcade, 200);
  await expect(page.locator('.lane kbd')).toHaveText(['1', '2', '3']);
  expect(await pad.rumbles()).toEqual([]);

  await go(arcade, '#/settings');
  await page.getByRole('switch', { name: 'Rumble' }).click();
  await go(arcade, '#/quick-draw?seed=2');
  await arcade.button('Play').focus();
  await pad.press('south');
  await arcade.until(bandit('drawn'), { gap: 48 });
  await pad.press('start');
  await arcade.expectScreen('paused');
  await pad.press('south');
  await arcade.expectScreen('playing');
  await arcade.advance(400, 100);
  await expect(page.locator(bandit('down'))).toHaveCount(0);
  await outdraw(arcade, 200, shoot);
  await expect(page.locator(bandit('down'))).toHaveCount(1);
  expect(await pad.rumbles()).toEqual([]);
});

test('a pad works the settings, the store and the hold to erase @full', async ({ arcade }) => {
  const { page } = arcade;
  await page.setViewportSize({ width: 360, height: 640 });
  await arcade.open();
  const pad = await HANDS.pad(arcade);
  await enter(arcade, pad, 'Store', 'store');
  await pad.choose(page.locator('.good.too-expensive').last());
  await expect(page.locator('.toast')).toContainText('more coins to go');
  await pad.press('east');
  await expect(page.getByRole('link', { name: 'Store', exact: true })).toBeFocused();

  await enter(arcade, pad, 'Settings', 'settings');
  const effects = page.getByRole('slider', { name: 'Effects' });
  await walkTo(effects, pad.press);
  await pad.press('left');
  await expect(effects).toHaveValue('0.95');
  await pad.tilt(0, -1);
  await arcade.advance(4000, 120);
  await pad.tilt(0, 0);
  await expect(effects, 'a held stick repeats').toHaveValue('0');
  await pad.choose(page.getByRole('switch', { name: 'Larger text' }));
  await expect(page.locator('html')).toHaveClass(/large-text/);

  await pad.choose(arcade.button('Hold to erase'));
  await expect(arcade.button('Keep it')).toBeFocused();
  await pad.press('east');
  await expect(arcade.button('Hold to erase')).toBeFocused();
  await expect(effects).toHaveValue('0');
  await pad.hold('south');
  await arcade.advance(2200, 100);
  await pad.hold('south', false);
  await expect(page.getByText('Everything is erased')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(effects).toHaveValue('1');
});

test('each pad retires its own kart, and only once that is offered @full', async ({ arcade }) => {
  await arcade.open('#/rally?mode=versus&seed=1');
  const [first, second] = [await plugPad(arcade), await plugPad(arcade, { index: 1 })];
  const stalled = arcade.page.locator('.warning.stalled');
  await first.press('south');
  await arcade.advance(4000, 250);
  await second.press('select');
  await arcade.page.keyboard.press('KeyG');
  await arcade.until('.warning.stalled', { gap: 250 });
  await expect(stalled).toHaveCount(2);

  await second.press('select');
  await arcade.advance(250);
  await expect(stalled).toHaveCount(1);
  await expect(arcade.page.locator('.viewport').first().getByRole('button', { name: 'Retire' })).toBeVisible();
  await first.press('select');
  await arcade.until('.standings', { gap: 250, within: 5000 });
});

test('a pad spells a nickname @full', async ({ arcade }) => {
  await arcade.open('#/settings');
  const pad = await HANDS.pad(arcade);
  const field = arcade.page.getByLabel('Nickname, for');
  await pad.choose(field);
  for (const key of ['A', 'L', 'Space', 'B', 'X', 'Delete', 'O', 'Done']) await pad.choose(arcade.button(key));
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('Al Bo');
  await arcade.reload();
  await expect(field).toHaveValue('Al Bo');
});
