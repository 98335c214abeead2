import { expect, test } from './support/arcade.ts';
import { HANDS, plugPad } from './support/devices.ts';
import { go } from './support/visits.ts';

const FRAME = 250;
const stalled = (arcade) => arcade.page.locator('.warning.stalled');

async function remapKey(arcade, control, key) {
  await arcade.button('Change controls').click();
  await arcade.button(control).click();
  await arcade.page.keyboard.press(key);
  await arcade.button('Done changing controls').click();
}

test('each pad retires its own kart, and only once that is offered', async ({ arcade }) => {
  await arcade.open('#/rally?mode=versus&seed=1');
  const [first, second] = [await plugPad(arcade), await plugPad(arcade, { index: 1 })];
  await first.press('south');
  await arcade.advance(4000, FRAME);
  await second.press('select');
  await arcade.page.keyboard.press('KeyG');
  await arcade.until('.warning.stalled', { gap: FRAME });
  await expect(stalled(arcade)).toHaveCount(2);

  await second.press('select');
  await arcade.advance(FRAME);
  await expect(stalled(arcade)).toHaveCount(1);
  await expect(arcade.page.locator('.seat').first().getByRole('button', { name: 'Retire' })).toBeVisible();
  await first.press('select');
  await arcade.until('.standings', { gap: FRAME, within: 5000 });
});

test('a key remapped in one game stays as it was in another', async ({ arcade }) => {
  await arcade.open('#/quick-draw?mode=duel&players=2');
  await remapKey(arcade, /Player 1: Fire/, 'KeyZ');
  const firstKey = arcade.page.locator('.key-list kbd').first();
  await expect(firstKey).toHaveText('Z');
  await go(arcade, '#/rally?mode=versus');
  await expect(firstKey).toHaveText('A');
});

test('Enter still answers a question in play when it is also a control', async ({ arcade }) => {
  const { keyboard } = arcade.page;
  await arcade.open('#/rally?seed=1');
  await remapKey(arcade, /Drift/, 'Enter');
  await arcade.play();
  await arcade.until('.warning.stalled', { gap: FRAME });
  await keyboard.press('Backspace');
  await arcade.until('.standings', { gap: FRAME, within: 5000 });
  await keyboard.press('Enter');
  await expect(arcade.button('Fast-forward')).toHaveAttribute('aria-pressed', 'true');
});

test('a pad spells a nickname', async ({ arcade }) => {
  await arcade.open('#/settings');
  const pad = await HANDS.pad(arcade);
  const field = arcade.page.getByLabel('Nickname, for');
  await pad.choose(field);
  for (const key of ['A', 'L', 'Space', 'B', 'X', 'Delete', 'O', 'Done']) await pad.choose(arcade.button(key));
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('Al Bo');
  await arcade.page.reload();
  await arcade.loaded();
  await expect(field).toHaveValue('Al Bo');
});
