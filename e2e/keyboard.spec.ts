import { expect, test } from './support/arcade.ts';
import { outdraw } from './support/quick-draw.ts';
import { accelerateAlways, expectStraight, rollOff, TRIAL, turn } from './support/steering.ts';
import { go } from './support/visits.ts';

test('two keys are enough to drift, and no key sticks', async ({ arcade }) => {
  const { page } = arcade;
  const { keyboard } = page;
  await accelerateAlways(arcade);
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

test('on AZERTY, Dvorak and Cyrillic the same keys work, and prompts name them @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.context.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z']])));
  await accelerateAlways(arcade);
  await go(arcade, TRIAL);
  const keysFor = (label) => page.getByRole('listitem').filter({ hasText: label }).locator('kbd');
  await expect(keysFor('Accelerate')).toHaveText(['↑', 'Z']);
  const session = await arcade.context.newCDPSession(page);
  const type = (kind, key) => session.send('Input.dispatchKeyEvent', { type: kind, code: 'KeyD', key });
  const letters = ['d', 'e', 'в'];
  for (const key of letters) {
    for (const kind of ['keyDown', 'keyUp']) await type(kind, key);
    // Only a key set's main key joins a setup, so after this press the usual keys are still listed.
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
  await arcade.reload();
  await arcade.play();
  await outdraw(arcade, 250, (lane) => page.keyboard.press(keys[lane - 1]));
  await expect(page.locator('.lane kbd')).toHaveText(['J', 'Space', 'L']);
  await expect(page.locator('#reaction')).toHaveText('250 ms');
});

async function remapKey(arcade, control, key) {
  await arcade.button('Change controls').click();
  await arcade.button(control).click();
  await arcade.page.keyboard.press(key);
  await arcade.button('Done changing controls').click();
}

test('a key remapped in one game stays as it was in another @full', async ({ arcade }) => {
  await arcade.open('#/quick-draw?mode=duel&players=2');
  await remapKey(arcade, /Player 1: Fire/, 'KeyZ');
  const firstKey = arcade.page.locator('.key-list kbd').first();
  await expect(firstKey).toHaveText('Z');
  await go(arcade, '#/rally?mode=versus');
  await expect(firstKey).toHaveText('A');
});

test('Enter still answers a question in play when it is also a control @full', async ({ arcade }) => {
  const { keyboard } = arcade.page;
  await arcade.open('#/rally?seed=1');
  await remapKey(arcade, /Drift/, 'Enter');
  await arcade.play();
  await arcade.until('.warning.stalled', { gap: 250 });
  await keyboard.press('Backspace');
  await arcade.until('.standings', { gap: 250, within: 5000 });
  await expect(arcade.button('Skip the wait')).toBeFocused();
  await keyboard.press('Enter');
  await arcade.untilScreen('results', { gap: 250, within: 10_000 });
});

test('the setup of a two-player race shows both players’ keys without scrolling', async ({ arcade }) => {
  await arcade.open('#/rally?mode=versus');
  const lists = arcade.page.locator('.key-list');
  await expect(lists).toHaveCount(2);
  for (const list of await lists.all()) await expect(list).toBeInViewport({ ratio: 1 });
});
