import { expect, test } from './support/arcade.ts';
import { PHONE, touchScreen } from './support/devices.ts';
import { takeTheLesson } from './support/lesson.ts';
import { overlap } from './support/rally.ts';
import { accelerateAlways } from './support/steering.ts';

const offer = ({ page }) => page.getByRole('link', { name: /^Driving lesson/ });
const link = ({ page }) => page.getByRole('link', { name: 'Lesson', exact: true });
const line = ({ page }) => page.locator('.lesson-card .say');
const asks = (wanted) => (progress) => progress.skill === wanted;

/** All that is stored, less the settings, in which the lesson notes that it has been opened. */
const stored = ({ page }) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => {
      if (!key.includes('profile')) return key;
      const { history, boards, tallies, badges } = JSON.parse(text);
      return [history, boards, tallies, badges].flatMap(Object.keys);
    }),
  );

test('the lesson is offered once beside Play, and skipping it leads back to the same setup', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally?kart=bison');
  await expect(arcade.button('Play')).toBeFocused();
  await offer(arcade).click();
  await arcade.expectScreen('playing');
  await arcade.advance(3200, 100);
  await expect(line(arcade)).toHaveText('Hold ↑ to drive');
  await expect(page.locator('#announcements')).toContainText('Step 1 of 5: Steer');
  await page.keyboard.press('Backspace');
  await arcade.advance(100, 50);
  await expect(page).toHaveURL(/#\/rally\?kart=bison$/);
  await expect(arcade.button('Play')).toBeFocused();
  await expect(offer(arcade)).toBeHidden();
  await expect(link(arcade)).toBeVisible();
  expect(await stored(arcade)).toEqual([]);
});

test('it is not offered in the demo, the daily, or after a race has begun @full', async ({ arcade }) => {
  for (const route of ['#/rally?demo=1', '#/daily/rally']) {
    await arcade.open(route);
    await expect(arcade.button('Play')).toBeEnabled();
    await expect(offer(arcade).or(link(arcade))).toBeHidden();
  }
  await arcade.open('#/rally');
  await arcade.play();
  await arcade.page.keyboard.down('ArrowUp');
  await arcade.advance(4000, 250);
  await arcade.reload();
  await expect(link(arcade)).toBeVisible();
  await expect(offer(arcade)).toBeHidden();
});

test('it saves nothing on a pause, a reload, Quit or Back, and its pause menu does not say that it does @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open();
  await arcade.open('#/rally');
  await offer(arcade).click();
  await arcade.expectScreen('playing');
  await takeTheLesson(arcade).until(asks('drift'));
  await page.reload();
  await arcade.expectScreen('playing');
  await expect(line(arcade)).toHaveText('Follow Ruby!');
  await page.keyboard.press('Escape');
  await arcade.expectScreen('paused');
  await expect(page.getByRole('dialog')).not.toContainText('you can continue later');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Skip the lesson' })).toBeVisible();
  await arcade.button('Quit').click();
  await link(arcade).click();
  await arcade.expectScreen('playing');
  await page.goBack();
  await arcade.expectScreen('lobby');
  await arcade.open('#/rally');
  await expect(arcade.button('Play')).toBeFocused();
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeHidden();
  expect(await stored(arcade)).toEqual([]);
});

test('it names a key that has been remapped, and no accelerator that is not needed @full', async ({ arcade }) => {
  const { page } = arcade;
  await accelerateAlways(arcade);
  await arcade.open('#/rally');
  await arcade.button('Change controls').click();
  await page
    .getByRole('button', { name: /^Steer left/ })
    .first()
    .click();
  await page.keyboard.press('KeyJ');
  await offer(arcade).click();
  await arcade.expectScreen('playing');
  await arcade.advance(500, 100);
  await expect(page.locator('.lesson-card')).toContainText('accelerates by itself');
  await arcade.advance(2700, 100);
  await expect(line(arcade)).toHaveText('Steer with J and →');
});

test('keys take it from the first step to a first race @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally');
  await offer(arcade).click();
  await arcade.expectScreen('playing');
  const lesson = takeTheLesson(arcade);
  await lesson.until(({ verdict }) => verdict);
  await expect(line(arcade)).toHaveText('Nice steering!');
  await expect(page.locator('#race-time')).toBeHidden();
  await lesson.until(({ slide }) => slide > 0);
  await expect(line(arcade)).toHaveText('Let go of Space!');
  await expect(page.locator('#alerts')).toContainText('Let go of Space!');
  await lesson.until(asks('spur'));
  await expect(line(arcade)).toHaveText('Press C for a burst of speed');
  await lesson.until(asks('lasso'));
  await expect(arcade.button('Item, Lasso')).toBeVisible();
  await lesson.until(() => false);
  await arcade.untilScreen('results', { gap: 100 });
  await expect(page.getByRole('heading', { name: 'Ready to race!' })).toBeVisible();
  expect(await stored(arcade)).toEqual([]);

  await expect(arcade.button('Start racing')).toBeFocused();
  await arcade.advance(500, 100);
  await page.keyboard.press('Enter');
  await arcade.expectScreen('playing');
  await expect(page.locator('#race-time')).toBeVisible();
  await arcade.advance(100, 50);
  await expect(page.locator('#place')).toHaveText('6/6');
  await expect(page).toHaveURL(/#\/rally$/);
});

test.describe(() => {
  test.use(PHONE);

  test('thumbs take it, and the card covers no button @full', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open('#/rally');
    const screen = await touchScreen(arcade);
    await screen.tap(offer(arcade));
    await arcade.expectScreen('playing');
    const work = (name, isDown) =>
      isDown ? screen.down(name, page.locator(`[data-pressable$="/${name}"]`)) : screen.up(name);
    const lesson = takeTheLesson(arcade, work);
    await lesson.until(asks('spur'));
    await expect(line(arcade)).toHaveText('Press Spur for a burst of speed');
    const card = await page.locator('.lesson-card').boundingBox();
    const buttons = await page.getByRole('button').all();
    expect(buttons).not.toHaveLength(0);
    for (const button of buttons) expect(overlap(card, await button.boundingBox())).toBe(false);
    await lesson.until(() => false);
    await arcade.untilScreen('results', { gap: 100 });
    await expect(page.getByRole('heading', { name: 'Ready to race!' })).toBeVisible();
  });
});
