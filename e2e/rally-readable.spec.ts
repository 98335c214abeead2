import { expect, test } from './support/arcade.ts';
import { plugPad, touchScreen } from './support/devices.ts';

/** For each device, how it holds the look back and lets it go. */
const HOLDS = {
  keyboard:
    ({ page }) =>
    (isDown) =>
      page.keyboard[isDown ? 'down' : 'up']('KeyZ'),
  async pad(arcade) {
    const pad = await plugPad(arcade);
    return (isDown) => pad.hold('rightStick', isDown);
  },
  async touch(arcade) {
    const screen = await touchScreen(arcade);
    await screen.tap({ x: 640, y: 100 });
    // Or the kart would drive up to the rivals by itself.
    await screen.down('other thumb', arcade.button('Brake'));
    return (isDown) => (isDown ? screen.down('thumb', arcade.button('Look back')) : screen.up('thumb'));
  },
};

for (const [device, take] of Object.entries(HOLDS)) {
  test.describe(() => {
    test.use({ hasTouch: device === 'touch' });

    test(`a look back by ${device} lasts as long as it is held @full`, async ({ arcade }) => {
      await arcade.open('#/rally?mode=race&seed=1');
      await arcade.play();
      await arcade.advance(3200, 48);
      const hold = await take(arcade);
      // The player starts last, so there is a rival to name ahead and none behind.
      const tags = arcade.page.locator('.tag:visible');
      await expect(tags).toHaveCount(1);
      await hold(true);
      await arcade.advance(300);
      await expect(tags).toHaveCount(0);
      await hold(false);
      await arcade.advance(700);
      await expect(tags).toHaveCount(1);
    });
  });
}

test('in a split screen’s fight, no tag covers another or an instrument @full', async ({ arcade }) => {
  await arcade.open('#/rally?mode=versus&level=hard&demo=1&seed=1');
  await arcade.play();
  // In stretches, so that what loads during the count-in has time to arrive.
  await expect(() => arcade.until('.from-behind', { gap: 48, within: 2000 })).toPass({ intervals: [50] });
  const { faults, mostTags, hits } = await arcade.page.evaluate(async () => {
    const boxes = (query) => [...document.querySelectorAll(query)].map((element) => element.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const seen = { faults: 0, mostTags: 0, hits: 0 };
    for (let frame = 0; frame < 800; frame++) {
      await window.harness.frame(48);
      const [tags, figures] = [boxes('.tag:not([hidden])'), boxes('.place, .lap, .timing, .minimap, .dial')];
      seen.faults += tags.filter((tag) => [...tags, ...figures].some((box) => box !== tag && meet(tag, box))).length;
      seen.mostTags = Math.max(seen.mostTags, tags.length);
      seen.hits += boxes('.hit').length;
    }
    return seen;
  });
  expect(faults).toBe(0);
  expect(mostTags).toBeGreaterThan(2);
  expect(hits).toBeGreaterThan(0);
});
