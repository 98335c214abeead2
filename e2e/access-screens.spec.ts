import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/arcade.ts';
import { plugPad } from './support/devices.ts';
import { findLayoutFaults, resize } from './support/layout.ts';
import { findReachFaults } from './support/reach.ts';
import { arriveAsVeteran, TOURS } from './support/tours.ts';

const [UPRIGHT, SIDEWAYS, TABLET, DESKTOP, LARGEST] = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 820, height: 1180 },
  { width: 1920, height: 1080 },
  { width: 2560, height: 1440 },
];
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const QUICK_TOURS = ['town', 'pairs'];

/**
 * axe can't judge text on a gradient, so each is replaced by its worst colour. A panel's is that over a white scene.
 * Words that rise over a lane are judged as they are read, before they fade away.
 */
const PLAIN_GROUNDS = `
  .panel { background: #492a51 !important }
  .panel::after, .game-card::before, .marquee::before { content: none !important }
  .night-link { background: #bb2a3c !important }
  .room-link { background: #12706f !important }
  .button:not(.primary), .game-card, .good:not(.too-expensive, [aria-pressed=true]), label:has(:checked), .tool[aria-pressed=true] { background: #f7d9a8 !important }
  .button.primary { background: #ffb52e !important }
  .choices input { opacity: 0 }
  .floater { opacity: 1 !important }
  .scrolls { mask: none !important }`;

test.use({ viewport: UPRIGHT });

async function checkLayout(arcade, screen, sizes) {
  for (const size of [...sizes, UPRIGHT]) {
    await resize(arcade, size);
    expect.soft(await arcade.page.evaluate(findLayoutFaults), `${screen} at ${size.width}×${size.height}`).toEqual([]);
  }
}

async function axeFaults({ page }) {
  await page.evaluate((rules) => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(rules);
  }, PLAIN_GROUNDS);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA).analyze();
  await page.evaluate(() => (document.adoptedStyleSheets = []));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

for (const [name, tour] of Object.entries(TOURS)) {
  const tag = QUICK_TOURS.includes(name) ? '' : ' @full';
  test(`${name}: every screen fits every size and passes axe${tag}`, async ({ arcade }) => {
    await arriveAsVeteran(arcade);
    await tour(arcade, async (screen) => {
      await checkLayout(arcade, screen, process.env.FULL ? [LARGEST, DESKTOP, TABLET, SIDEWAYS] : [DESKTOP, SIDEWAYS]);
      expect.soft(await axeFaults(arcade), `axe on ${screen}`).toEqual([]);
    });
  });

  test.describe(() => {
    test.use({ hasTouch: true });
    test(`${name}: every screen fits a phone with larger text @full`, async ({ arcade }) => {
      await arriveAsVeteran(arcade, { largeText: true });
      await tour(arcade, (screen) => checkLayout(arcade, screen, [SIDEWAYS]));
    });
  });
}

for (const name of ['town', 'pairs', 'quick draw', 'boards']) {
  test(`${name}: a pad reaches every control of every menu, and none is covered @full`, async ({ arcade }) => {
    await arcade.open();
    await plugPad(arcade);
    await TOURS[name](arcade, async (screen) => {
      const isMenu = (await arcade.page.locator('body').getAttribute('data-screen')) !== 'playing';
      if (!isMenu || screen.endsWith('remapper')) return;
      for (const size of [DESKTOP, SIDEWAYS, UPRIGHT]) {
        await resize(arcade, size);
        expect
          .soft(await arcade.page.evaluate(findReachFaults), `${screen} at ${size.width}×${size.height}`)
          .toEqual([]);
      }
    });
  });
}

test('the audit finds what is too small, cut off, overlapping or faint @full', async ({ arcade }) => {
  await arcade.open('#/settings');
  await resize(arcade, UPRIGHT);
  await arcade.button('Mute').evaluate(({ style }) => (style.cssText = 'height: 20px; translate: 60px'));
  await arcade.button('Lobby').evaluate(({ style }) => (style.translate = '50px'));
  expect(await arcade.page.evaluate(findLayoutFaults)).toEqual(
    expect.arrayContaining(['“Mute” is 44×20', '“Mute” is off the screen', '“Lobby” overlaps “Settings”']),
  );
  await arcade.page.getByText('Game speed').evaluate(({ style }) => (style.color = 'var(--plum)'));
  expect(await axeFaults(arcade)).toContainEqual(expect.stringMatching(/^color-contrast/));
});
