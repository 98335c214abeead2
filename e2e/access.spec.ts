import { expect, test } from './support/arcade.ts';
import { outdraw } from './support/quick-draw.ts';
import { go, GAME_IDS, storedData } from './support/visits.ts';

const focused = (page) => page.locator(':focus');

test('Quick Draw is played by what a screen reader says, with the keys left to the game', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/quick-draw');
  await expect(focused(page)).toHaveAccessibleDescription(/Wait for a bandit to draw/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application', { name: 'Quick Draw' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(arcade.button('Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application')).toBeFocused();

  for (let cues = 1; cues <= 3; cues++) {
    const cue = `#alerts p:nth-child(${cues})`;
    await arcade.until(cue, { gap: 48 });
    await arcade.advance(200, 50);
    await page.keyboard.press(`Digit${await page.locator(cue).textContent()}`);
  }
  await arcade.advance(400, 50);
  await expect(page.locator('#announcements')).toContainText('Score 2100');
  await arcade.untilScreen('results', { gap: 200 });
  await expect(page.locator('#announcements')).toContainText('Lives: 0');
  await expect(arcade.button('Play again')).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/2,100/);
});

test('data is erased without a hold, after a question whose first answer keeps it @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  await page.getByLabel('Nickname').fill('Kid');
  const keepsNickname = async () => JSON.stringify(await storedData(page)).includes('Kid');
  async function ask() {
    await arcade.button('Hold to erase').focus();
    await arcade.button('Hold to erase').dispatchEvent('click');
    await arcade.advance(32);
    await expect(page.getByRole('dialog', { name: 'Erase everything?' })).toBeVisible();
  }
  await ask();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(arcade.button('Hold to erase')).toBeFocused();
  expect(await keepsNickname()).toBe(true);
  await ask();
  await arcade.button('Erase').dispatchEvent('click');
  await expect(page.getByRole('status').filter({ hasText: 'Everything is erased' })).toBeVisible();
  expect(await keepsNickname()).toBe(false);
  await expect(page.getByLabel('Nickname')).toHaveValue('');
});

test('Tab goes through a page in reading order with a ring, and the focus returns to the way in', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open();
  const link = page.getByRole('link', { name: 'Daily challenge' });
  await link.press('Enter');
  await expect(page.getByRole('heading', { name: 'Daily challenge' })).toBeFocused();
  await expect(page).toHaveTitle('Daily challenge · Sundown Arcade');
  for (const name of [/coins/, /Mute/, /Quick Draw/, /Canyon Rally/, /Saloon Pairs/]) {
    await page.keyboard.press('Tab');
    await expect(focused(page)).toHaveAccessibleName(name);
    await expect(focused(page)).toHaveCSS('outline-style', 'solid');
  }
  await page.keyboard.press('Escape');
  await expect(link).toBeFocused();
});

test('reduced motion, from the system or the setting, stops the count-in’s animation @full', async ({ arcade }) => {
  const { page } = arcade;
  async function expectPop(duration) {
    await go(arcade, '#/rally?mode=trial');
    await arcade.play();
    await arcade.advance(32);
    await expect(page.locator('.count-in')).toHaveCSS('animation-duration', duration);
  }
  await arcade.open('#/settings');
  await expectPop('0.3s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.count-in')).toHaveCSS('animation-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await go(arcade, '#/settings');
  await page.getByRole('switch', { name: 'Reduce motion' }).click();
  await expectPop('0s');
});

test('a slower game speed slows the clock and keeps its own records; full screen switches @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  await page.getByRole('radio', { name: '50%' }).check();
  const fullScreen = page.getByRole('switch', { name: 'Full screen' });
  for (const isFull of [true, false]) {
    await fullScreen.click();
    await expect(fullScreen).toBeChecked({ checked: isFull });
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
  await go(arcade, '#/quick-draw');
  await arcade.play();
  await outdraw(arcade, 400);
  // The screen shows the real time, and the score is that of 200 ms.
  await expect(page.locator('#reaction')).toHaveText('400 ms');
  await arcade.untilScreen('results', { gap: 400 });
  await go(arcade, '#/');
  await go(arcade, '#/records');
  await expect(page.getByRole('table', { name: /Top ten.*50% speed/ })).toContainText('700');
  await go(arcade, '#/settings');
  await page.getByRole('radio', { name: '100%' }).check();
  await go(arcade, '#/quick-draw');
  await expect(page.locator('.setup header')).not.toContainText('Best');
});

test.describe('on a phone with a notch', () => {
  const [width, height] = [844, 390];
  const insets = { top: 0, left: 47, right: 47, bottom: 21 };
  test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

  test('panels and buttons keep to the safe area @full', async ({ arcade }) => {
    const { page } = arcade;
    const session = await arcade.context.newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    async function expectSafe(screen) {
      const boxes = await page
        .locator('.panel, .lobby a, .hud button:not(.lane, .plate), .plate .face')
        .evaluateAll((parts) =>
          parts.map((part) => ({ text: part.textContent, ...part.getBoundingClientRect().toJSON() })),
        );
      const unsafe = boxes.filter(
        (box) =>
          box.width > 0 &&
          (box.left < insets.left || box.right > width - insets.right || box.bottom > height - insets.bottom),
      );
      expect(boxes, screen).not.toEqual([]);
      expect.soft(unsafe, screen).toEqual([]);
    }
    await arcade.open();
    await expectSafe('lobby');
    await go(arcade, '#/settings');
    await expectSafe('settings');
    for (const id of GAME_IDS) {
      await go(arcade, `#/${id}`);
      await expectSafe(`${id} setup`);
      await arcade.button('Play').tap();
      await arcade.advance(2000, 200);
      await expectSafe(id);
    }
  });
});
