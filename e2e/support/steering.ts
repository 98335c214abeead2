import { expect } from './arcade.ts';

export const TRIAL = '#/rally?mode=trial&seed=1';
const COUNT_IN = 3000;

/** How many degrees the kart turns to the right in 400 ms, by the minimap's arrow. */
export async function turn(arcade) {
  const arrow = arcade.page.locator('.minimap path[fill="var(--gold)"]');
  const heading = async () => Number(/rotate\((.+)\)/.exec(await arrow.getAttribute('transform'))[1]);
  const before = await heading();
  await arcade.advance(400, 100);
  return (await heading()) - before;
}

/** The wheel takes a moment to centre, and the nose a few degrees to settle. */
export async function expectStraight(arcade) {
  await arcade.advance(200, 100);
  expect(Math.abs(await turn(arcade))).toBeLessThan(4);
}

/** Starts a time trial afresh, and lets the kart get rolling. */
export async function rollOff(arcade, start = () => arcade.play()) {
  if ((await arcade.button('Play').count()) === 0) {
    await arcade.page.keyboard.press('Escape');
    await arcade.button('Restart').click();
  } else await start();
  await arcade.advance(COUNT_IN + 750, 250);
}

export async function accelerateAlways(arcade) {
  await arcade.open('#/settings');
  await arcade.page.getByRole('radio', { name: 'Always' }).check();
}
