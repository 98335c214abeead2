import { ActionType } from '../apps/arcade/src/games/rally/rules/world/controls.ts';
import { unpackRun } from '../apps/arcade/src/runs/formats/packing.ts';
import { expect, test } from './support/arcade.ts';
import { plugPad, touchScreen } from './support/devices.ts';

const cardsOf = ({ page }) => page.getByRole('group', { name: 'Players' }).getByRole('button', { name: /^Seat/ });
const labels = (locator) => locator.evaluateAll((all) => all.map((one) => one.ariaLabel));

/** The names on the plates whose buttons are down while `hold` is. */
async function heldBy(arcade, hold) {
  await hold(true);
  await arcade.advance(48);
  const names = await arcade.page.locator('.plate.down:is(button) .name').allTextContents();
  await hold(false);
  await arcade.advance(48);
  return names;
}

test('two pads and two sets of keys join, and each works its own seat through an unplugging and a reload', async ({
  arcade,
}) => {
  const { page } = arcade;
  const key = (code) => (isDown) => page.keyboard[isDown ? 'down' : 'up'](code);
  const south = (pad) => (isDown) => pad.hold('south', isDown);
  await arcade.open('#/bottle-alley?computers=0');
  const [first, second] = [await plugPad(arcade), await plugPad(arcade, { index: 1 })];
  await second.press('west');
  await page.keyboard.press('KeyO');
  await first.press('south');
  await page.keyboard.press('Slash');
  await page.keyboard.press('ArrowLeft');
  await cardsOf(arcade).nth(1).click();
  await page.getByRole('textbox', { name: 'Name' }).pressSequentially('Wes');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => labels(cardsOf(arcade)))
    .toEqual(['Seat 1: Sheriff. Pad', 'Seat 2: Wes. Keys I J K L', 'Seat 3: Ruby. Pad', 'Seat 4: Gus. Keys ↑ ← ↓ →']);

  await arcade.play();
  await arcade.advance(3200, 100);
  await expect(page.locator('.plate kbd')).toHaveText(['A', 'O', 'A', '/']);
  const holds = [south(second), key('KeyJ'), south(first), key('Slash'), key('KeyQ')];
  const held = [];
  for (const hold of holds) held.push(await heldBy(arcade, hold));
  expect(held).toEqual([['Sheriff'], ['Wes'], ['Ruby'], ['Gus'], []]);

  await second.unplug();
  await arcade.advance(16);
  await expect(page.getByRole('alert')).toContainText('Sheriff’s pad is missing');
  const back = await plugPad(arcade, { index: 3 });
  await arcade.advance(16);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await arcade.button('Resume').click();
  expect(await heldBy(arcade, south(back))).toEqual(['Sheriff']);

  await arcade.reload();
  const again = await plugPad(arcade, { index: 3 });
  await arcade.advance(16);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByRole('alert')).toContainText('Ruby’s pad is missing');
  await arcade.button('Use keys W A S D').click();
  await arcade.button('Resume').click();
  expect([await heldBy(arcade, south(again)), await heldBy(arcade, key('KeyE'))]).toEqual([['Sheriff'], ['Ruby']]);
});

test('friends stay joined in the next game, where only the one to move turns cards @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/bank-job');
  const pad = await plugPad(arcade);
  await page.keyboard.press('KeyX');
  await pad.press('west');
  await page.evaluate(() => (location.hash = '#/pairs?mode=versus&seed=7'));
  await expect(page.getByRole('heading', { name: 'Saloon Pairs' })).toBeVisible();
  await arcade.loaded();
  await expect(cardsOf(arcade)).toHaveCount(3);
  await arcade.play();
  await arcade.advance(3000, 100);

  const turned = page.getByRole('button', { name: /^Card \d+, (?!face down)/ });
  await pad.press('right');
  await pad.press('south');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Card 1,/ }).click();
  await arcade.advance(100);
  await expect(turned).toHaveCount(0);
  await page.keyboard.press('KeyZ');
  await page.keyboard.press('KeyX');
  await arcade.advance(100);
  await expect(turned).toHaveAccessibleName(/^Card 16,/);
});

test('a lone driver keeps the usual keys, and a small set of keys has the gas held for it @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/rally');
  await page.getByRole('radio', { name: 'Ruby' }).check();
  await expect(page.getByRole('region', { name: 'Controls' })).toContainText(/←A? Steer left/);
  await page.keyboard.press('KeyE');
  await page.keyboard.press('KeyN');
  await expect
    .poll(() => labels(cardsOf(arcade)))
    .toEqual(['Seat 1: Ruby. Keys W A S D', 'Seat 2: Sheriff. Keys B N M']);
  await page.keyboard.press('KeyS');
  await expect(arcade.button('Kart of Ruby: Jackrabbit')).toBeVisible();
  expect(page.url()).toContain('players=2&kart=jackrabbit');
  await arcade.play();
  await arcade.advance(4000, 100);
  await page.keyboard.press('Escape');
  const saved = await page.evaluate(() => Object.entries(localStorage).find(([name]) => name.includes('progress:'))[1]);
  const held = unpackRun(saved).actions.filter(({ type, value }) => type === ActionType.autoAccelerate && value);
  expect(held.map(({ player }) => player)).toEqual([1]);
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test('a tap adds a player, and cannot work the seat of someone with a pad @full', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open('#/bottle-alley?computers=0');
    const pad = await plugPad(arcade);
    const screen = await touchScreen(arcade);
    await pad.press('west');
    await screen.tap(page.getByRole('heading', { name: 'Bottle Alley' }));
    await screen.tap(arcade.button('Tap to join'));
    await expect.poll(() => labels(cardsOf(arcade))).toEqual(['Seat 1: Sheriff. Pad', 'Seat 2: Doc. Touch screen']);
    await arcade.play();
    await arcade.advance(3200, 100);
    const finger = (seat) => (isDown) =>
      isDown ? screen.down('one', page.locator('.plate').nth(seat)) : screen.up('one');
    expect([await heldBy(arcade, finger(0)), await heldBy(arcade, finger(1))]).toEqual([[], ['Doc']]);
  });
});
