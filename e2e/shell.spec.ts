import { expect, test } from './support/arcade.ts';
import { plugPad } from './support/devices.ts';
import { cardAt, pairsPlayer } from './support/pairs.ts';
import { GAME_IDS, go, isInQuickRun, profileOf, setHidden, storedData } from './support/visits.ts';

test('a wrong route or option is named, as text, with a way to the lobby', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/poker');
  await expect(page.getByRole('alertdialog')).toContainText('“#/poker”');
  await go(arcade, '#/pairs?size=<b>vast</b>');
  await expect(page.getByRole('alertdialog')).toContainText('no size “<b>vast</b>”');
  await expect(arcade.button('Mute')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the lobby' }).click();
  await arcade.expectScreen('lobby');
});

for (const id of GAME_IDS) {
  const tag = isInQuickRun(id) ? '' : ' @full';
  test(`${id} keeps the page contract, and waits while the player is away${tag}`, async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open(`#/${id}?seed=7`);
    await arcade.expectScreen('setup');
    await expect(arcade.button('Play')).toBeFocused();
    await expect(arcade.button('Mute')).toBeVisible();
    await page.keyboard.press('Enter');
    await arcade.expectScreen('playing');
    await arcade.advance(1000, 100);
    if (id === 'pairs') await cardAt(page, 0).click();
    await arcade.advance(2500, 100);
    const hudText = () => page.locator('.hud').textContent();

    const before = await hudText();
    await setHidden(page, true);
    await arcade.expectScreen('paused');
    await arcade.advance(600_000, 60_000);
    expect((await arcade.cost()).calls, 'drawn while hidden').toBe(0);
    await setHidden(page, false);
    await arcade.advance(1000, 100);
    await arcade.expectScreen('paused');
    expect((await arcade.cost()).calls, 'drawn while paused').toBe(0);
    await expect(arcade.button('Mute')).toBeVisible();
    await arcade.button('Resume').click();
    await arcade.advance(1);
    expect(await hudText()).toBe(before);

    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await arcade.expectScreen('paused');
    await page.keyboard.press('Escape');
    await arcade.expectScreen('playing');

    // Quick Draw shows no clock; the rules' tests cover what a stall does to a reaction.
    await arcade.advance(5000, 5000);
    await arcade.expectScreen('playing');
    if (id === 'rally') await expect(page.locator('#race-time')).toHaveText('0:01.000');
    if (id === 'pairs') await expect(page.locator('#timer')).toHaveText('00:03');

    await arcade.button('Pause').click();
    await arcade.button('Restart').click();
    await arcade.expectScreen('playing');
    await page.keyboard.press('Escape');
    await arcade.button('Quit').click();
    await arcade.expectScreen('lobby');
  });

  test(`${id} in attract mode ends as its seed decides, and saves nothing${id === 'rally' ? ' @full' : ''}`, async ({
    arcade,
  }) => {
    const { page } = arcade;
    await arcade.open(`#/${id}?seed=11&demo=1`);
    const stored = await storedData(page);
    async function watch(gap) {
      await arcade.untilScreen('results', { within: 400_000, gap });
      await arcade.advance(10_000, 100);
      await expect(arcade.button('Mute')).toBeVisible();
      return page.getByRole('dialog').textContent();
    }
    await arcade.play();
    const first = await watch(200);

    await arcade.button('Play again').click();
    await arcade.advance(4000, 33);
    for (const key of ['Digit1', 'ArrowLeft', 'Escape', 'Escape']) await page.keyboard.press(key);
    expect(await watch(333)).toBe(first);
    expect(await storedData(page)).toEqual(stored);
  });
}

test('keys still being mashed as a game ends do not dismiss its results', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/quick-draw');
  await arcade.play();
  const isOver = async () => (await page.locator('body').getAttribute('data-screen')) === 'results';
  const mash = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await arcade.advance(300, 100);
  };
  while (!(await isOver())) await mash('Digit1', 'Digit2', 'Digit3');
  await mash('Space');
  await mash('Enter');
  await arcade.button('Play again').click();
  await arcade.expectScreen('results');
  expect((await profileOf(arcade)).history).toHaveLength(1);

  await arcade.advance(500, 100);
  await page.keyboard.press('Enter');
  await arcade.expectScreen('playing');
});

test('a stick that lies tilted as a game ends does not lock its results @full', async ({ arcade }) => {
  await arcade.open('#/quick-draw');
  const pad = await plugPad(arcade);
  await arcade.play();
  await arcade.until('[aria-label^="Lives: 0"]', { gap: 100 });
  await pad.tilt(0, 1);
  await arcade.untilScreen('results', { gap: 100 });
  await arcade.advance(2000, 100);
  await arcade.button('Lobby').click();
  await arcade.expectScreen('lobby');
});

test('an unexpected error shows a plain message and a way back, and the profile is whole', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/pairs?size=easy');
  await arcade.play();
  await pairsPlayer(arcade).finish();
  const stored = await storedData(page);
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new Error('The lamp went out');
    };
  });
  await arcade.advance(32);
  await expect(page.getByRole('alertdialog')).toContainText('The lamp went out');
  expect(arcade.errors.splice(0)).toEqual([expect.stringContaining('The lamp went out')]);
  await page.getByRole('link', { name: 'Back to the lobby' }).click();
  await arcade.expectScreen('lobby');
  expect(await storedData(page)).toEqual(stored);
});

test('without WebGL the page says what it needs', async ({ arcade }) => {
  await arcade.context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await arcade.page.goto('#/');
  await expect(arcade.page.getByRole('alertdialog')).toContainText('needs WebGL 2');
  expect(arcade.errors.splice(0)).toEqual([expect.stringContaining('needs WebGL 2')]);
});
