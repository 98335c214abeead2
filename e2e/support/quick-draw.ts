const HOT = '.quick-draw .lane.hot';
const OVER = 'body[data-screen=results]';

/** For `until`: long frames, and time enough for a whole game. */
export const FAST_FORWARD = { gap: 200, within: 240_000 };

export async function startQuickDraw(arcade, query = 'seed=3') {
  await arcade.open(`#/quick-draw?${query}`);
  await arcade.play();
}

export const bandit = (state) => `button[aria-label$=", ${state}"]`;

/** The lanes, from 1, whose keys the screen asks for. */
const hotLanes = (page) =>
  page
    .locator('.quick-draw .lane')
    .evaluateAll((lanes) => lanes.flatMap((lane, index) => (lane.classList.contains('hot') ? [index + 1] : [])));

/** Waits for a draw and shoots exactly `reaction` ms after the frame that shows it. Returns the lane. */
export async function outdraw(arcade, reaction, shoot = (lane) => arcade.page.keyboard.press(`Digit${lane}`)) {
  await arcade.until(bandit('drawn'), { gap: 24 });
  const [lane] = await hotLanes(arcade.page);
  await arcade.advance(reaction, 50);
  await shoot(lane);
  await arcade.advance(16);
  return lane;
}

/**
 * Plays any round of the street by the keyboard, from what the screen shows, until `goal` matches. A key stays down
 * for as long as the screen asks to hold it.
 */
export async function playStreet(arcade, goal = OVER, { gap = 64 } = {}) {
  const { page } = arcade;
  const has = (selector) => page.evaluate((query) => document.querySelector(query) !== null, selector);
  for (;;) {
    await arcade.until(`${HOT}, ${goal}, ${OVER}`, { gap });
    if (await has(`${goal}, ${OVER}`)) return;
    await arcade.advance(192, gap);
    const [lane] = await hotLanes(page);
    if (!lane) continue;
    const button = `.quick-draw .lane:nth-child(${lane})`;
    await page.keyboard.down(`Digit${lane}`);
    await arcade.advance(16);
    const holding = `${button}.hot:is([aria-label$=bottles], [aria-label^=Safe]:not([aria-label$="press again"]))`;
    await arcade.until(`body:not(:has(${holding})), ${goal}`, { gap });
    if (await has(goal)) return;
    await page.keyboard.up(`Digit${lane}`);
    await arcade.advance(16);
  }
}
