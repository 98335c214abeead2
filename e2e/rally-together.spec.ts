import { optionsFor } from '../apps/arcade/src/games/rally/testing/drive.ts';
import { rally } from '../apps/arcade/src/games/rally/testing/game.ts';
import { KEY_SET_NAMES, KEY_SETS } from '../apps/arcade/src/input/key-sets.ts';
import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';
import { touchScreen } from './support/devices.ts';
import { overlap } from './support/rally.ts';

const nameOf = (seat) => `Player ${seat + 1}`;
const viewportOf = (page, seat) => page.getByRole('group', { name: nameOf(seat) });

test('six on one keyboard race in two heats, which outlast a reload and end in one table @full', async ({ arcade }) => {
  const { page } = arcade;
  const [heats] = rally.start(optionsFor({ players: '6' }), 5).draws;
  await arcade.open('#/rally?players=6&seed=5');
  await arcade.play();
  for (const [index, seats] of heats.entries()) {
    await arcade.advance(1000, 250);
    await expect(page.getByRole('heading', { name: `Heat ${index + 1} of 2` })).toBeVisible();
    await expect(page.locator('.nameplate')).toHaveText(seats.map(nameOf));
    await expect(page.locator(index ? '.heat.done .driver' : '.heat.next .driver')).toHaveCount(3);
    for (const seat of seats) {
      await expect(page.locator('.count-in')).toHaveCount(0);
      await expect(viewportOf(page, seat).getByRole('button', { name: /^Ready\?/ })).toBeVisible();
      await page.keyboard.press(KEY_SETS[KEY_SET_NAMES[seat]].action);
      await arcade.advance(100, 50);
    }
    await expect(page.locator('.count-in')).toHaveText('3');
    for (const seat of seats) {
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: `Retire ${nameOf(seat)}` }).click();
      await arcade.advance(100, 50);
    }
    if (index > 0) break;
    await arcade.reload();
    await page.getByRole('button', { name: /^Continue/ }).click();
    await arcade.button('Resume').click();
    await arcade.advance(3000, 250);
  }
  await arcade.untilScreen('results', { gap: 250 });
  await expect(page.locator('tr.yours')).toHaveCount(6);
});

test('a replay of heats seeks from one to the other and back @full', async ({ arcade }) => {
  const { page } = arcade;
  const [heats] = rally.start(optionsFor({ players: '6' }), 5).draws;
  await arcade.open(writeLink(runOf('rally', { players: '6' }, 5), ''));
  await arcade.button(/^Watch/).click();
  await arcade.expectScreen('playing');
  for (const heat of [1, 0]) {
    await page.getByRole('slider', { name: 'Seek' }).fill(heat ? '160' : '50');
    await arcade.advance(2000);
    await expect(page.locator('.nameplate')).toHaveText(heats[heat].map(nameOf));
    await expect(page.locator('.heat.done')).toHaveCount(heat);
  }
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

  test('four steer at once, each by the buttons in their own quarter @full', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open('#/rally?players=4&track=main-street&seed=5');
    await arcade.button('Play').tap();
    await arcade.advance(3500, 100);
    const boxes = await Promise.all((await page.locator('.viewport button').all()).map((one) => one.boundingBox()));
    expect(boxes).toHaveLength(4 * 7);
    expect(boxes.filter((one) => boxes.some((other) => other !== one && overlap(one, other)))).toEqual([]);

    const headings = async () => {
      const markers = await page
        .locator('.minimap g path')
        .evaluateAll((all) => all.map((one) => one.getAttribute('transform')));
      // They are drawn last seat first.
      return markers
        .reverse()
        .slice(0, 4)
        .map((transform) => Number(/rotate\((.*)\)/.exec(transform)[1]));
    };
    const before = await headings();
    const screen = await touchScreen(arcade);
    const ways = ['left', 'right', 'right', 'left'];
    for (const [seat, way] of ways.entries())
      await screen.down(nameOf(seat), viewportOf(page, seat).getByRole('button', { name: `Steer ${way}` }));
    await arcade.advance(350, 50);
    const turns = (await headings()).map((heading, seat) => Math.sin(((heading - before[seat]) * Math.PI) / 180));
    expect(turns.map((turn) => (turn > 0.05 ? 'right' : turn < -0.05 ? 'left' : 'straight'))).toEqual(ways);
  });
});
