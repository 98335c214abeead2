import { expect, test } from './support/arcade.ts';
import { FAST_FORWARD, startQuickDraw } from './support/quick-draw.ts';

const seat = (arcade, player) => arcade.page.getByRole('button', { name: `Player ${player},` });

async function lookAfter(arcade, selector, wait = 0) {
  await arcade.until(selector, { gap: 48 });
  if (wait > 0) await arcade.advance(wait, 100);
}

async function untilCall(arcade, isTrue) {
  do {
    await lookAfter(arcade, '.quick-draw:not(:has(.call))');
    await lookAfter(arcade, '.call');
  } while (!(await isTrue(arcade.page.locator('.call'))));
}

/** Waits until Player 1 may fire, by what the screen shows. */
const AWAIT_MOMENT = {
  Decoys: (arcade) => untilCall(arcade, async (call) => (await call.textContent()) === 'DRAW!'),
  'Third Bell': (arcade) => untilCall(arcade, async (call) => (await call.textContent()) === '3'),
  'Roll Call': (arcade) => untilCall(arcade, async (call) => (await call.textContent()) === 'Player 1'),
  Twins: (arcade) =>
    untilCall(arcade, (call) => call.locator('.icon').evaluateAll(([left, right]) => left.isEqualNode(right))),
  Countdown: (arcade) => lookAfter(arcade, '.call', 3000),
  'Coin Toss': (arcade) => lookAfter(arcade, '.call .due'),
  'High Noon': (arcade) => lookAfter(arcade, '.call .due'),
};

for (const [seed, tag] of [
  [2, ''],
  [1, ' @full'],
  [3, ' @full'],
  [4, ' @full'],
]) {
  test(`a Trick Duel is won by following each round’s rule (seed ${seed})${tag}`, async ({ arcade }) => {
    const { page } = arcade;
    await startQuickDraw(arcade, `mode=tricks&players=2&seed=${seed}`);
    const tricks = [];
    for (const wins of [1, 2, 3]) {
      await lookAfter(arcade, '.rule');
      tricks.push(await page.locator('.rule h2').textContent());
      await expect(page.locator('#announcements')).toContainText(await page.locator('.rule p').textContent());
      await AWAIT_MOMENT[tricks.at(-1)](arcade);
      await arcade.advance(200, 100);
      await page.keyboard.press('KeyA');
      await lookAfter(arcade, '.time.won');
      await expect(seat(arcade, 1)).toHaveAccessibleName(new RegExp(`${wins} of 3 rounds, 2[0-5]\\d ms`));
    }
    await arcade.untilScreen('results', FAST_FORWARD);
    await expect(page.getByRole('heading', { name: 'Player 1 wins' })).toBeVisible();
    await expect(page.locator('.rounds tbody th')).toHaveText(tricks);
  });
}

test('close-ups and taunts are gone before the signal, and a finish shows every time @full', async ({ arcade }) => {
  const staging = arcade.page.locator('.close-up, .taunt');
  await startQuickDraw(arcade, 'mode=duel&players=2&seed=1');
  for (let round = 0; round < 3; round++) {
    await lookAfter(arcade, '.close-up .taunt');
    await lookAfter(arcade, '.headline.cue, .quick-draw:not(.close-up)', 480);
    await expect(arcade.page.locator('.headline.cue')).toHaveCount(0);
    await lookAfter(arcade, '.headline.cue', 200);
    await expect(staging).toHaveCount(0);
    await arcade.page.keyboard.press('KeyL');
  }
  await lookAfter(arcade, '.close-up .taunt');
  await expect(arcade.page.locator('.time.won')).toBeInViewport();
  await arcade.untilScreen('results', FAST_FORWARD);
  await expect(arcade.page.locator('.close-up')).toHaveCount(0);
});

test('with reduced motion there are taunts, but no cuts @full', async ({ arcade }) => {
  await arcade.page.emulateMedia({ reducedMotion: 'reduce' });
  await startQuickDraw(arcade, 'mode=duel&players=2&seed=1&demo=1');
  await lookAfter(arcade, '.taunt');
  await arcade.until('.close-up, body[data-screen=results]', { gap: 100 });
  await arcade.expectScreen('results');
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a tap goes to the player’s own side, whoever’s close-up fills the screen @full', async ({ arcade }) => {
    await startQuickDraw(arcade, 'mode=duel&players=2&seed=1');
    // The round has begun, and the first player's hand is in view.
    await arcade.advance(2300, 100);
    await expect(arcade.page.locator('.close-up')).toHaveCount(1);
    await arcade.page.touchscreen.tap(250, 300);
    await arcade.advance(16);
    await expect(seat(arcade, 2)).toHaveAccessibleName(/False start/);
  });
});
