import { expect, test } from './support/arcade.ts';
import { centreOf, HANDS, plugPad, touchScreen } from './support/devices.ts';
import { bandit, outdraw } from './support/quick-draw.ts';
import { go } from './support/visits.ts';

const TRIAL = '#/rally?mode=trial&seed=1';
const COUNT_IN = 3000;

/** How many degrees the kart turns to the right in 400 ms, by the minimap's arrow. */
async function turn(arcade) {
  const arrow = arcade.page.locator('.minimap path[fill="var(--gold)"]');
  const heading = async () => Number(/rotate\((.+)\)/.exec(await arrow.getAttribute('transform'))[1]);
  const before = await heading();
  await arcade.advance(400, 100);
  return (await heading()) - before;
}

/** The wheel takes a moment to centre, and the nose a few degrees to settle. */
async function expectStraight(arcade) {
  await arcade.advance(200, 100);
  expect(Math.abs(await turn(arcade))).toBeLessThan(4);
}

/** Starts a time trial afresh, and lets the kart get rolling. */
async function rollOff(arcade, start = () => arcade.play()) {
  if ((await arcade.button('Play').count()) === 0) {
    await arcade.page.keyboard.press('Escape');
    await arcade.button('Restart').click();
  } else await start();
  await arcade.advance(COUNT_IN + 750, 250);
}

async function openSettings(arcade, change) {
  await arcade.open('#/settings');
  await change(arcade.page);
}

const accelerateAlways = (page) => page.getByRole('radio', { name: 'Always' }).check();

test('two keys are enough to drift, and no key sticks', async ({ arcade }) => {
  const { page } = arcade;
  const { keyboard } = page;
  await openSettings(arcade, accelerateAlways);
  await go(arcade, TRIAL);
  await expect(page.locator('.setup')).toContainText('accelerates by itself');
  await rollOff(arcade);
  for (const key of ['ArrowRight', 'Space']) await keyboard.down(key);
  expect(await turn(arcade)).toBeGreaterThan(10);
  expect((await arcade.sounds()).map(({ name }) => name)).toContain('hop');
  for (const key of ['ArrowRight', 'Space']) await keyboard.up(key);

  const interruptions = {
    async 'Shift changes the key’s name'() {
      await keyboard.down('Shift');
      await keyboard.up('KeyD');
      await keyboard.up('Shift');
    },
    'Cmd swallows the release': () => keyboard.press('Meta'),
    async 'another window gets the release'() {
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await keyboard.press('Escape');
    },
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(name, async () => {
      await rollOff(arcade);
      await keyboard.down('KeyD');
      expect(await turn(arcade)).toBeGreaterThan(10);
      await interrupt();
      await expectStraight(arcade);
      await keyboard.up('KeyD');
    });
  }
});

test('on AZERTY, Dvorak and Cyrillic the same keys work, and prompts name them', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.context.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z']])));
  await openSettings(arcade, accelerateAlways);
  await go(arcade, TRIAL);
  const keysFor = (label) => page.getByRole('listitem').filter({ hasText: label }).locator('kbd');
  await expect(keysFor('Accelerate')).toHaveText(['↑', 'Z']);
  const session = await arcade.context.newCDPSession(page);
  const type = (kind, key) => session.send('Input.dispatchKeyEvent', { type: kind, code: 'KeyD', key });
  const letters = ['d', 'e', 'в'];
  for (const key of letters) {
    for (const kind of ['keyDown', 'keyUp']) await type(kind, key);
    await expect(keysFor('Steer right')).toHaveText(['→', key.toUpperCase()]);
  }
  for (const key of letters) {
    await rollOff(arcade);
    await type('keyDown', key);
    expect(await turn(arcade)).toBeGreaterThan(10);
    await type('keyUp', key);
  }
});

test('a remapped key works, shows and is kept @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/quick-draw');
  await arcade.button('Change controls').click();
  const keys = ['KeyJ', 'Space', 'KeyL'];
  for (const [lane, key] of keys.entries()) {
    await page.locator('.remapper .row').nth(lane).click();
    await arcade.advance(10_000, 2000);
    await page.keyboard.press('Shift');
    await page.keyboard.press(key);
  }
  await page.locator('.remapper .row').first().click();
  await page.keyboard.press('Escape');
  await arcade.expectScreen('setup');
  await page.reload();
  await arcade.loaded();
  await arcade.play();
  await outdraw(arcade, 250, (lane) => page.keyboard.press(keys[lane - 1]));
  await expect(page.locator('.lane kbd')).toHaveText(['J', 'Space', 'L']);
  await expect(page.locator('#reaction')).toHaveText('250 ms');
});

test('a worn stick drives straight, the settings shape it, and unplugging pauses', async ({ arcade }) => {
  const { page } = arcade;
  await openSettings(arcade, accelerateAlways);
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

test('a pad of unknown layout is remapped with the pad itself', async ({ arcade }) => {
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

test('prompts follow the device, the pad in use rumbles unless told not to, and Resume fires no shot', async ({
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
  await go(arcade, '#/quick-draw');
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

test('a slower game speed slows the clock and keeps its own records; full screen switches @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await openSettings(arcade, () => page.getByRole('radio', { name: '50%' }).check());
  const fullScreen = page.getByRole('switch', { name: 'Full screen' });
  for (const isFull of [true, false]) {
    await fullScreen.click();
    await expect(fullScreen).toBeChecked({ checked: isFull });
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
  await go(arcade, '#/quick-draw');
  await arcade.play();
  await outdraw(arcade, 400);
  await expect(page.locator('#reaction')).toHaveText('200 ms');
  await arcade.untilScreen('results', { gap: 400 });
  await go(arcade, '#/');
  await go(arcade, '#/records');
  await expect(page.getByRole('table', { name: /Top ten.*50% speed/ })).toContainText('700');
  await go(arcade, '#/settings');
  await page.getByRole('radio', { name: '100%' }).check();
  await go(arcade, '#/quick-draw');
  await expect(page.locator('.setup header')).not.toContainText('Best');
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('two thumbs work, nothing sticks or zooms in play, and menus zoom', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open(TRIAL);
    const screen = await touchScreen(arcade);
    const zoom = () => page.evaluate(() => visualViewport.scale);
    await rollOff(arcade, async () => {
      await screen.tap(arcade.button('Play'));
      await arcade.expectScreen('playing');
    });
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
    await screen.pinch(middle);
    expect(await zoom()).toBe(1);
    expect(await page.evaluate(() => getSelection().toString())).toBe('');
    await screen.tap(arcade.button('Pause'));
    await arcade.expectScreen('paused');
    expect(await screen.pinch(await centreOf(page.getByRole('heading', { name: 'Paused' })))).toBeGreaterThan(1);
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
});
