import { quickDraw } from '../apps/arcade/src/games/quick-draw/testing/game.ts';
import { optionsFor } from '../apps/arcade/src/games/quick-draw/testing/driver.ts';
import { autoplay } from '../apps/arcade/src/testing/play.ts';
import { expect, test } from './support/arcade.ts';
import { bandit, FAST_FORWARD, outdraw, playStreet, startQuickDraw } from './support/quick-draw.ts';

const laneButton = (arcade, lane) => arcade.page.getByRole('button', { name: `Bandit ${lane},` });
const lives = (arcade) => arcade.page.getByRole('img', { name: /^Lives/ });
const heading = (arcade, name) => arcade.page.getByRole('heading', { name });

test('Classic plays from the lobby to its results, and the best score outlasts the browser', async ({ arcade }) => {
  await arcade.open();
  let { page } = arcade;
  await page
    .getByRole('link', { name: /Quick Draw/ })
    .first()
    .click();
  await arcade.expectScreen('setup');
  await arcade.loaded();
  await arcade.play();
  await expect(page.locator('#score')).toHaveText('000000');

  const first = await outdraw(arcade, 285);
  await expect(laneButton(arcade, first)).toHaveAttribute('aria-label', `Bandit ${first}, down`);
  await expect(page.locator('#reaction')).toHaveText('285 ms');
  await expect(page.locator('#alerts')).toContainText(`${first}`);
  await outdraw(arcade, 286, (lane) => laneButton(arcade, lane).click());
  await expect(page.locator('#score')).toHaveText('001300');
  await outdraw(arcade, 200, (lane) => page.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight'][lane - 1]));

  await arcade.until(bandit('waiting'), { gap: 100 });
  await page.keyboard.press('Digit2');
  await arcade.advance(16);
  await expect(lives(arcade)).toHaveAccessibleName('Lives: 2 of 3');
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(page.locator('#final-score')).toHaveText('2,000');
  await expect(page.locator('.plot svg')).toHaveAccessibleName(
    '285 ms, 286 ms, 200 ms, Too soon!, Too slow!, Too slow!',
  );
  const heard = (await arcade.sounds()).filter(({ peak }) => peak > 0).map(({ name }) => name);
  expect(heard).toEqual(expect.arrayContaining(['draw', 'shot', 'too-soon', 'enemy-shot']));

  await arcade.reopen();
  await arcade.open('#/quick-draw');
  ({ page } = arcade);
  await expect(page.locator('.setup')).toContainText('2,000');
  await arcade.play();
  await outdraw(arcade, 250);
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(page.getByRole('img', { name: /^2 games\. First 285 ms, best 250 ms/ })).toBeVisible();
});

test('a held key shoots once, and a pause makes a seen draw worth 100', async ({ arcade }) => {
  const { page } = arcade;
  await startQuickDraw(arcade);
  // Down while the bandits walk in, then repeating into the wave.
  for (const wait of [1200, 100, 100]) {
    await page.keyboard.down('Digit1');
    await arcade.advance(wait, 100);
  }
  await page.keyboard.up('Digit1');
  await expect(lives(arcade)).toHaveAccessibleName('Lives: 3 of 3');

  await arcade.until(bandit('drawn'), { gap: 24 });
  await page.keyboard.press('Escape');
  await arcade.expectScreen('paused');
  await arcade.advance(5000, 1000);
  await arcade.button('Resume').click();
  await arcade.advance(32);
  await expect(page.locator(bandit('waiting'))).toHaveCount(3);
  for (let shot = 0; shot < 3; shot++) await outdraw(arcade, 200);
  await expect(page.locator('#score')).toHaveText('001500');
});

async function reloadAndContinue(arcade) {
  await arcade.reload();
  await arcade.page.getByRole('button', { name: /^Continue/ }).click();
  await arcade.advance(32);
}

test('a reload after DRAW! costs what a pause does @full', async ({ arcade }) => {
  await startQuickDraw(arcade, 'mode=duel&rival=dolores');
  await arcade.until('.headline.cue', { gap: 50 });
  await arcade.advance(100, 50);
  await reloadAndContinue(arcade);
  await expect(heading(arcade, 'DRAW!')).toBeHidden();
  await arcade.until('.headline.cue', { gap: 50 });
  await arcade.advance(150, 50);
  await arcade.page.keyboard.press('Space');
  await arcade.advance(400, 100);
  await expect(arcade.page.locator('#reaction')).toHaveText('150 ms');
  await expect(arcade.page.locator('#score')).toHaveText('000100');
});

test('a hunt that is reloaded at a draw, the safe and the boss can still be won @full', async ({ arcade }) => {
  await startQuickDraw(arcade, 'mode=bounty&poster=slim&seed=2');
  for (const [moment, then] of [
    [bandit('drawn'), bandit('waiting')],
    [bandit('looking'), bandit('looking')],
    [bandit('stunned'), '.meter'],
  ]) {
    await playStreet(arcade, moment);
    for (const key of ['Digit1', 'Digit2', 'Digit3']) await arcade.page.keyboard.up(key);
    await reloadAndContinue(arcade);
    await expect(arcade.page.locator(then).first()).toBeVisible();
  }
  await playStreet(arcade);
  await expect(arcade.page.locator('.feats .earned')).toHaveCount(3);
});

test('a slow frame before the draw and a late handler change no reaction', async ({ arcade }) => {
  await startQuickDraw(arcade);
  await arcade.until(bandit('drawn'), { gap: 80 });
  const label = await arcade.page.locator(bandit('drawn')).getAttribute('aria-label');
  await arcade.advance(250, 50);
  await arcade.page.evaluate(
    async (code) => {
      const press = new KeyboardEvent('keydown', { code, key: code.at(-1), bubbles: true });
      // The fake clock stamps an event when its `timeStamp` is first read.
      Reflect.get(press, 'timeStamp');
      await window.harness.advance(80, 16);
      document.body.dispatchEvent(press);
    },
    `Digit${label.replace(/\D/g, '')}`,
  );
  await arcade.advance(16);
  await expect(arcade.page.locator('#reaction')).toHaveText('250 ms');
});

test('a clock that moves in steps of 100 ms is disclosed, and its 0 ms sets no record @full', async ({ arcade }) => {
  await arcade.open('#/quick-draw');
  // The game remembers the finest step of the clock, and `open` ran frames of 16 ms. A reload forgets those.
  await arcade.page.reload();
  await expect(arcade.button('Play')).toBeEnabled();
  await arcade.play();
  await arcade.until(bandit('drawn'), { gap: 100 });
  await arcade.page.locator(bandit('drawn')).click();
  await arcade.untilScreen('results', { gap: 100 });
  const results = arcade.page.locator('.results');
  await expect(results).toContainText('clock moves in steps of 100 ms');
  await expect(results).toContainText('Best--');
  await expect(results).not.toContainText(/NaN|Fastest draw/);
});

for (const [poster, boss] of [
  ['bull', 'Bull Barlow'],
  ['gus', 'Gunpowder Gus'],
  ['slim', 'Slim Sterling'],
  ['ruby', 'Ruby Rattler'],
  ['dolores', 'Dolores de Noche'],
]) {
  test(`Bounty Hunt brings in ${boss} by the keys that the screen asks for @full`, async ({ arcade }) => {
    await startQuickDraw(arcade, `mode=bounty&poster=${poster}&seed=2`);
    await arcade.advance(16);
    const { programs } = await arcade.cost();
    await playStreet(arcade, '[aria-label$=stunned]');
    const cost = await arcade.cost();
    expect(cost.programs).toBe(programs);
    expect(cost.calls).toBeLessThanOrEqual(60);
    expect(cost.triangles).toBeLessThanOrEqual(200_000);
    await playStreet(arcade);
    await expect(heading(arcade, `${boss} is caught`)).toBeVisible();
    await expect(arcade.page.locator('.feats .earned')).toHaveCount(3);
  });
}

test('a capture leads on to the next bounty, and leaves its stars and a stamp on the wall @full', async ({
  arcade,
}) => {
  const stars = arcade.page.getByRole('img', { name: /^Stars earned/ });
  await arcade.open('#/quick-draw?mode=bounty');
  await expect(stars).toHaveAccessibleName('Stars earned: 0 of 3');
  await arcade.play();
  await arcade.until('[aria-label="Lives: 2 of 3"]', FAST_FORWARD);
  await playStreet(arcade);
  await arcade.advance(600, 200);
  await expect(arcade.button('Next bounty')).toBeFocused();
  await arcade.button('Next bounty').click();
  await expect(arcade.page.getByRole('radio', { name: 'Slim', exact: true })).toBeChecked();
  await expect(arcade.page).toHaveURL(/poster=slim/);
  await expect(arcade.page.locator('label:has(.stamp)')).toHaveText(/Captured.*Bull/);
  await arcade.page.getByRole('radio', { name: 'Bull', exact: true }).check();
  await expect(stars).toHaveAccessibleName('Stars earned: 2 of 3');
});

test('a Duel of two shows both times, and one press starts the rematch', async ({ arcade }) => {
  const { page } = arcade;
  await startQuickDraw(arcade, 'mode=duel&players=2');
  for (const keys of [
    ['KeyL', 'KeyA'],
    ['KeyA', 'KeyL'],
    ['KeyL', 'KeyA'],
    ['KeyL', 'KeyA'],
  ]) {
    await arcade.until('.headline.cue', { gap: 100 });
    for (const [index, key] of keys.entries()) {
      await arcade.advance(index ? 31 : 240, 80);
      await page.keyboard.press(key);
    }
    await arcade.advance(200, 100);
  }
  await expect(page.getByRole('button', { name: 'Player 1, 1 of 3 rounds, 271 ms' })).toBeVisible();
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(heading(arcade, 'Player 2 wins')).toBeVisible();
  await expect(page.locator('.rounds tbody tr').first()).toHaveText('1271 ms★ 240 ms');
  await page.keyboard.press('Enter');
  await arcade.expectScreen('playing');
});

test('a computer joins two people, and takes over and gives back one of their seats @full', async ({ arcade }) => {
  const { page } = arcade;
  const seat = (name) => page.locator(`.seat[aria-label^="${name},"]`);
  async function handOver() {
    await page.keyboard.press('Escape');
    await arcade.expectScreen('paused');
    await page.locator('.paused-players li').nth(1).getByRole('button').click();
    await arcade.until('.headline.cue', { gap: 100 });
  }
  await arcade.open('#/quick-draw?mode=duel&players=2&seed=1');
  await arcade.button('Add a computer').click();
  await arcade.loaded();
  await arcade.play();
  await arcade.advance(100, 100);
  await expect(seat('Doc')).toHaveAccessibleName(/played by the computer/);

  await handOver();
  await arcade.advance(700, 100);
  await expect(seat('Player 2')).toHaveAccessibleName(/played by the computer, . of 3 rounds, [34]\d\d ms/);
  await handOver();
  await arcade.advance(200, 100);
  await page.keyboard.press('KeyL');
  await arcade.advance(200, 100);
  await expect(seat('Player 2')).toHaveAccessibleName(/^Player 2, [12] of 3 rounds, 200 ms/);
});

test('six people each have a key @full', async ({ arcade }) => {
  await startQuickDraw(arcade, 'mode=duel&players=6');
  await arcade.until('.headline.cue', { gap: 100 });
  for (const key of ['KeyQ', 'KeyC', 'KeyY', 'KeyM', 'KeyP', 'ArrowRight']) {
    await arcade.advance(120, 120);
    await arcade.page.keyboard.press(key);
  }
  await arcade.advance(16);
  await expect(arcade.page.locator('.seat .time')).toHaveText([1, 2, 3, 4, 5, 6].map((turn) => `${120 * turn} ms`));
});

test('on the ladder, Space fires once and presses no focused button @full', async ({ arcade }) => {
  const { page } = arcade;
  await startQuickDraw(arcade, 'mode=duel&rival=dolores');
  await arcade.button('Pause').focus();
  for (let round = 0; round < 3; round++) {
    await arcade.until('.headline.cue', { gap: 100 });
    await arcade.advance(150, 50);
    await page.keyboard.press('Space');
    await arcade.advance(200, 100);
    await arcade.expectScreen('playing');
  }
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(heading(arcade, 'Fastest gun in the West')).toBeVisible();
  await expect(page.locator('.plot svg')).toHaveAccessibleName('150 ms, 150 ms, 150 ms');
});

test('at half speed, a press after 400 ms reads 400 ms, and the rival’s time is in real time too @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/settings');
  await page.getByRole('radio', { name: '50%' }).check();
  await startQuickDraw(arcade, 'mode=duel&rival=dolores');
  for (let round = 0; round < 3; round++) {
    await arcade.until('.headline.cue', { gap: 100 });
    await arcade.advance(400 - 20 * round, 100);
    await page.keyboard.press('Space');
    await arcade.advance(400, 100);
    await expect(page.locator('#reaction')).toHaveText(`${400 - 20 * round} ms`, { timeout: 2000 });
  }
  await expect(page.locator('#announcements')).toContainText('You: 360 ms');
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(page.locator('.plot svg')).toHaveAccessibleName('400 ms, 380 ms, 360 ms');
  await expect(page.locator('.results')).toContainText('Best360 msMedian380 ms');
  // Dolores takes 200 to 260 ms of play time.
  await expect(page.locator('.rounds tbody tr').last()).toHaveText(/360 ms(4\d\d|5[0-2]\d) ms$/);
});

test('a duel that everyone leaves is called off, and its rounds are numbered as in play @full', async ({ arcade }) => {
  await startQuickDraw(arcade, 'mode=duel&players=2');
  await arcade.until('.headline.cue', { gap: 100 });
  await arcade.page.keyboard.press('KeyA');
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(heading(arcade, 'Duel called off')).toBeVisible({ timeout: 2000 });
  await expect(arcade.page.locator('.results')).toContainText('Nobody fired in the last 3 rounds');
  await expect(arcade.page.locator('.rounds tbody th')).toHaveText(['1', '2', '3', '4']);
});

test('with forced colours the bars and rings stay, and a bonus round without the boss is explained @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await page.emulateMedia({ forcedColors: 'active' });
  await startQuickDraw(arcade, 'mode=bounty&poster=slim&seed=2');
  await playStreet(arcade, '.dial');
  await arcade.until('.meter', { gap: 100 });
  for (const gauge of ['.dial', '.meter .bar']) {
    await expect.soft(page.locator(gauge).first()).toHaveCSS('background-image', /gradient/, { timeout: 2000 });
  }
  await playStreet(arcade, bandit('drawn'));
  await expect.soft(page.locator('.trigger.timed')).toHaveCSS('background-image', /gradient/, { timeout: 2000 });
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(page.locator('.feats li')).toHaveText(
    ['No star: Boss got away', 'No star: Bonus round won', 'No star: Lives lost'],
    { timeout: 2000 },
  );
  await expect(page.locator('.results')).toContainText('Stars count only if you bring in the boss');
});

test('attract mode ends as the rules do in Node @full', async ({ arcade }) => {
  await startQuickDraw(arcade, 'demo=1&seed=5');
  await arcade.untilScreen('results', FAST_FORWARD);
  const { score } = autoplay(quickDraw, optionsFor({}), 5).result;
  await expect(arcade.page.locator('#final-score')).toHaveText(score.toLocaleString('en'));
});

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('taps shoot, and tapping on where Play again appears leaves the results up', async ({ arcade }) => {
    const { page } = arcade;
    await startQuickDraw(arcade);
    await outdraw(arcade, 312, (lane) => laneButton(arcade, lane).tap());
    await expect(page.locator('#reaction')).toHaveText('312 ms');
    await arcade.untilScreen('results', FAST_FORWARD);
    await arcade.advance(600, 200);
    const { x, y, width, height } = await arcade.button('Play again').boundingBox();
    await arcade.button('Play again').tap();
    await arcade.expectScreen('playing');

    await arcade.until('[aria-label="Lives: 0 of 3"]', FAST_FORWARD);
    for (let tap = 0; tap < 12; tap++) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await arcade.advance(200, 200);
    }
    await arcade.expectScreen('results');
  });

  test('a tap on the middle bandit’s gun hits the middle bandit, though it reaches into the next strip @full', async ({
    arcade,
  }) => {
    await startQuickDraw(arcade);
    await arcade.until('[aria-label="Bandit 2, drawn"]', { gap: 50 });
    await arcade.advance(150, 50);
    await arcade.page.touchscreen.tap(274, 575);
    await arcade.advance(16);
    await expect(laneButton(arcade, 2)).toHaveAttribute('aria-label', 'Bandit 2, down', { timeout: 2000 });
    await expect(lives(arcade)).toHaveAccessibleName('Lives: 3 of 3');
  });

  for (const [order, times] of [
    [[3, 1, 4, 2], '3220 ms440 ms★ 110 ms330 ms'],
    [[3, 1, 4, 2, 6, 5], '3220 ms440 ms★ 110 ms330 ms660 ms550 ms'],
  ] as const) {
    test(`${order.length} people fire by their own strips of the screen @full`, async ({ arcade }) => {
      await startQuickDraw(arcade, `mode=duel&players=${order.length}`);
      const seat = (player) => arcade.page.getByRole('button', { name: `Player ${player},` });
      for (let round = 0; round < 3; round++) {
        await arcade.until('.headline.cue', { gap: 100 });
        for (const player of order) {
          await arcade.advance(110, 110);
          await seat(player).tap();
        }
      }
      for (const player of order) expect((await seat(player).boundingBox()).width).toBeGreaterThanOrEqual(44);
      await arcade.untilScreen('results', FAST_FORWARD);
      await expect(heading(arcade, 'Player 3 wins')).toBeVisible();
      await expect(arcade.page.locator('.rounds tbody tr').last()).toHaveText(times);
    });
  }
});
