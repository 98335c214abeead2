import { veteranProfile } from '../apps/arcade/src/profile/testing/veteran.ts';
import { expect, test } from './support/arcade.ts';
import { takeTheWheel } from './support/rally.ts';
import { storedData } from './support/visits.ts';

/** Runs in the page. Notes the longest text that is read or written from now on. */
function watchStorage() {
  const { getItem, setItem } = Object.getOwnPropertyDescriptors(Storage.prototype);
  const note = (text) => ((window.longestText = Math.max(window.longestText ?? 0, text?.length ?? 0)), text);
  Object.assign(Storage.prototype, {
    getItem(key) {
      return note(getItem.value.call(this, key));
    },
    setItem(key, text) {
      setItem.value.call(this, key, note(text));
    },
  });
  addEventListener('storage', ({ key }) => (window.lastChanged = key));
}

test('a lap record, Mute and another tab touch nothing large in play, and outlast a killed page @full', async ({
  arcade,
}) => {
  const { page, context } = arcade;
  const other = await context.newPage();
  await other.goto('lab.html');
  await other.evaluate((text) => localStorage.setItem('sundown:profile', text), veteranProfile(1100, 3650));
  await arcade.open('#/rally?mode=trial&seed=7&ghosts=');
  await arcade.play();

  await page.evaluate(watchStorage);
  await other.evaluate(() => (localStorage['sundown:profile'] += ' '));
  await expect.poll(() => page.evaluate(() => window.lastChanged)).toBe('sundown:profile');
  const wheel = takeTheWheel(arcade, { mode: 'trial' }, 7);
  await wheel.until(() => wheel.events.some(({ type }) => type === 'lap'));
  await arcade.button('Mute').click();
  await arcade.expectScreen('playing');
  expect(await page.evaluate(() => window.longestText)).toBeLessThan(4000);

  // What a page that is killed now would leave behind.
  const left = await storedData(page);
  await page.close();
  arcade.page = other;
  await other.evaluate((items) => (localStorage.clear(), void Object.assign(localStorage, items)), left);
  await arcade.open('./#/settings');
  await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(async () => Object.keys(await storedData(other)).join()).toContain('sundown:run:');
  await arcade.open('./#/records');
  await other
    .getByRole('table', { name: /Top ten/ })
    .getByRole('link')
    .click();
  await expect(other.locator('#verdict')).toContainText('Score confirmed');
});
