import { expect, test } from './support/arcade.ts';

test('a look back turns the camera for as long as its key is held', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally?mode=race&seed=1');
  await arcade.play();
  await arcade.advance(3400, 48);
  // The player starts last, so there is a rival ahead and nobody behind.
  const tags = page.locator('.tag:visible');
  await expect(tags).toHaveCount(1);
  await page.keyboard.down('KeyZ');
  await arcade.advance(300);
  await expect(tags).toHaveCount(0);
  await page.keyboard.up('KeyZ');
  await arcade.advance(700);
  await expect(tags).toHaveCount(1);
});

test('in a split screen’s fight, no tag covers another or an instrument @full', async ({ arcade }) => {
  await arcade.open('#/rally?mode=versus&level=hard&demo=1&seed=1');
  await arcade.play();
  await arcade.until('.from-behind', { gap: 48 });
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
