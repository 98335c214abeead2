import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';
import { plugPad, touchScreen } from './support/devices.ts';
import { outdraw } from './support/quick-draw.ts';
import { TRIAL } from './support/steering.ts';
import { go } from './support/visits.ts';

test.describe(() => {
  test.use({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });

  test('a second finger presses any button, once, while a thumb is down', async ({ arcade }) => {
    await arcade.open(TRIAL);
    const screen = await touchScreen(arcade);
    await screen.tap(arcade.button('Play'));
    await arcade.expectScreen('playing');
    await screen.down('thumb', arcade.button('Steer left'));
    await screen.down('finger', arcade.button('Pause'));
    await screen.slide('finger', arcade.button('Mute'));
    await screen.up('finger');
    await screen.tap(arcade.button('Mute'));
    await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true');
    await arcade.expectScreen('playing');
    await screen.tap(arcade.button('Pause'));
    await arcade.expectScreen('paused');
    await screen.tap(arcade.button('Resume'));
    await arcade.expectScreen('playing');
    await screen.up('thumb');
    await screen.tap(arcade.button('Mute'));
    await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'false');
  });

  test('a phone on silent stays quiet until sound is asked for, and the settings say so @full', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.context.addInitScript(() => (navigator.audioSession = { type: 'auto' }));
    const sessionType = () => page.evaluate(() => navigator.audioSession.type);
    await arcade.open('#/settings');
    await expect(page.getByText('On silent?')).toBeVisible();
    expect(await sessionType()).toBe('auto');
    await page.getByRole('slider', { name: 'Music' }).fill('0.5');
    expect(await sessionType()).toBe('playback');
    for (const type of ['auto', 'playback']) {
      await arcade.button('Mute').tap();
      expect(await sessionType()).toBe(type);
    }
  });
});

test('the number pad shoots, even with time stamps of 0, and leaving full screen pauses', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/quick-draw');
  await page.evaluate(() => Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: 0 }));
  await arcade.play();
  await outdraw(arcade, 200, (lane) => page.keyboard.press(`Numpad${lane}`));
  await expect.soft(page.locator('#reaction')).toHaveText('200 ms');

  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await expect(page.getByRole('switch', { name: 'Full screen' })).toBeChecked();
  await arcade.button('Resume').click();
  await arcade.expectScreen('playing');
  // The browser keeps this Escape for itself.
  await page.evaluate(() => document.exitFullscreen());
  await arcade.expectScreen('paused');
});

test('the keys that turn cards can’t be given to Peek @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/pairs');
  await arcade.button('Change controls').click();
  await arcade.button(/Peek/).click();
  await page.keyboard.press('Enter');
  await expect(page.locator('.remapper')).toContainText('That one is needed');
  await page.keyboard.press('KeyK');
  await expect(page.locator('.remapper kbd')).toHaveText('K');
  await arcade.play();
  await arcade.advance(2000, 200);
  await page.keyboard.press('Enter');
  await arcade.advance(400, 200);
  await expect(arcade.button('Card 1, face down')).toHaveCount(0);
});

test('keys pressed while an input method is composing don’t work the menus @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  const field = page.getByLabel('Nickname');
  await field.focus();
  const session = await arcade.context.newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'にし', selectionStart: 2, selectionEnd: 2 });
  for (const key of ['ArrowDown', 'Escape']) await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key });
  await session.send('Input.insertText', { text: '西' });
  // Safari ends the composition first, and then sends its last key.
  await field.dispatchEvent('keydown', { key: 'Escape', keyCode: 229 });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('西');
});

test('the file input stays on the page until it is answered, so it can’t be garbage-collected @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), arcade.button('Import').click()]);
  expect(await chooser.element().evaluate(({ isConnected }) => isConnected)).toBe(true);
  await chooser.setFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('notes') });
  await expect(page.locator('.status-line.failed')).toBeVisible();
  await expect(page.locator('input[type=file]')).toHaveCount(0);
});

test('a pad in use or a running replay keeps the screen awake, and nothing else does @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.context.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  const locks = () => arcade.advance(320).then(() => page.evaluate(() => window.locks));
  await arcade.open();
  await plugPad(arcade, { index: 1, mapping: '', axes: [1, -1] });
  const focused = await page.locator(':focus').textContent();
  expect(await locks()).toBe(0);
  await expect.soft(page.locator(':focus'), 'pedals at rest don’t move the focus').toHaveText(focused);
  await (await plugPad(arcade)).press('right');
  await arcade.advance(60_000, 20_000);
  expect(await locks()).toBe(1);
  await arcade.advance(120_000, 20_000);
  expect(await locks()).toBe(0);

  await go(arcade, writeLink(runOf('pairs'), ''));
  await arcade.button('Watch').click();
  await arcade.expectScreen('playing');
  expect(await locks()).toBe(1);
  await arcade.button('Pause replay').click();
  expect(await locks()).toBe(0);
});
