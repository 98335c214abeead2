// The games with secrets, in real browsers at 300 and 10 ms.
import { expect, getReady, test } from './support/match.ts';
import { fireAfter, meet, reporting } from './support/refereed.ts';

test('N14: 240 ms on a 300 ms link beats 260 ms on a 10 ms link', async ({ newBot, newFriend }) => {
  const { ann, cy } = await meet({ newBot, newFriend }, 'quick-draw', { mode: 'duel' }, { hands: reporting });
  await Promise.all([fireAfter(ann, 240), fireAfter(cy, 260)]);
  await Promise.all([ann, cy].map(getReady));
  const seatOf = ({ page }, name) => page.getByRole('button', { name: new RegExp(`^${name}, `) });
  await Promise.all([
    expect(seatOf(cy, 'Ann')).toHaveAccessibleName(/^Ann, 1 of 3 rounds, 24\d\sms$/),
    expect(seatOf(ann, 'Cy')).toHaveAccessibleName(/^Cy, 0 of 3 rounds, 26\d\sms$/),
  ]);
  await expect(ann.page.locator('.nameplate.own')).toContainText('Ann');
  await expect(ann.page.locator('.nameplate .trigger')).toHaveCount(1);
});

test('a card is heard at once on a slow link, and a pick right after a miss is kept @full', async ({
  newBot,
  newFriend,
}) => {
  const { ann, cy, bo } = await meet({ newBot, newFriend }, 'pairs', { size: 'expert' });
  await Promise.all([ann, cy].map(getReady));
  bo.leave();
  const turn = ({ page }) => page.locator('#turn');
  const card = ({ page }, place) => page.getByRole('button', { name: /face down$/ }).nth(place);

  /** Turns a card. Gives the milliseconds, by the page's clock, until its sound and until its face. */
  const pick = (friend, place) =>
    card(friend, place).evaluate(async (button) => {
      const pressedAt = performance.now();
      button.click();
      while (button.ariaLabel.endsWith('face down')) await new Promise(requestAnimationFrame);
      const sound = window.harness.sounds.find(({ name, at }) => name === 'flip' && at >= pressedAt);
      return { sound: sound.at - pressedAt, face: performance.now() - pressedAt };
    });

  async function miss(friend) {
    const waits = [];
    await expect(turn(friend)).toHaveText('Your turn', { timeout: 60_000 });
    while ((await turn(friend).textContent()) === 'Your turn') waits.push(await pick(friend, 0), await pick(friend, 9));
    return waits;
  }

  const others = ann.page.locator('#turn', { hasText: 'Cy’s turn' });
  await expect(others.or(ann.page.locator('#turn', { hasText: 'Your turn' }))).toBeVisible({ timeout: 60_000 });
  if (await others.count()) await miss(cy);
  const waits = await miss(ann);
  await pick(cy, 20);
  for (const { sound, face } of waits) expect(face - sound).toBeGreaterThan(250);
  await expect(ann.page.getByRole('button', { name: /^Card \d+, (?!face down)[a-z]+$/ })).toHaveCount(1);
});
