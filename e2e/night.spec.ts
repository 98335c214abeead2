import { expect, test } from './support/arcade.ts';
import { plugPad, touchScreen } from './support/devices.ts';
import { getReady, playOut, rowsOf, untilCard, untilChampion, untilShown } from './support/night.ts';
import { go, profileOf, storedData } from './support/visits.ts';

const POINTS = [10, 7, 5, 3, 2, 1];

const key = (arcade, code) => () => arcade.page.keyboard.press(code);
const storedNight = async ({ page }) => JSON.parse((await storedData(page))['sundown:progress:night']);
const championsIn = async (arcade) => (await profileOf(arcade)).champions;
const pointsByName = async (arcade) =>
  Object.fromEntries((await rowsOf(arcade)).map(([, name, points]) => [name, Number(points)]));

/** From a game's results to the standings, once its points have come in. */
async function toStandings(arcade, press) {
  await press();
  await arcade.until('.night-page', { within: 100 });
  await arcade.advance(4000, 500);
}

/** Two people on one keyboard, on a night that begins with Bank Job. */
async function startForTwo(arcade) {
  await arcade.open('#/night?seed=1');
  const presses = [key(arcade, 'KeyE'), key(arcade, 'KeyO')];
  for (const press of presses) await press();
  await arcade.page.getByRole('radio', { name: 'Picked' }).check();
  await arcade.button('Play').click();
  await arcade.page.getByRole('button', { name: /^Bank Job/ }).click();
  return presses;
}

test('two pads, two on a keyboard and a computer play a night to its champion, through a reload and an unplugging', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/night?seed=3');
  await arcade.expectScreen('night');
  const plugBoth = async () => [await plugPad(arcade), await plugPad(arcade, { index: 1 })];
  let pads = await plugBoth();
  const presses = [
    () => pads[0].press('south'),
    () => pads[1].press('south'),
    key(arcade, 'KeyE'),
    key(arcade, 'Slash'),
  ];
  for (const press of presses) await press();
  await page.keyboard.press('KeyW');
  await expect(arcade.button('Handicap of Ruby: 1 extra point a game')).toBeVisible();
  await arcade.button('Add a computer').first().click();
  await arcade.button('Play').click();

  // Nothing starts while one of them has yet to press.
  await untilCard(arcade);
  for (const press of presses.slice(1)) await press();
  await arcade.advance(3000, 500);
  await expect(page.getByRole('button', { pressed: false, name: /is ready$/ })).toHaveAccessibleName(/^Sheriff/);

  const { length } = await storedNight(arcade);
  const titles = [];
  for (let game = 0; game < length; game++) {
    titles.push(await getReady(arcade, presses));
    await arcade.advance(4000, 400);
    for (const press of presses) await press();
    await arcade.advance(400, 400);
    if (game === 0) {
      await pads[1].unplug();
      await arcade.advance(16);
      await expect(page.getByRole('alert')).toContainText('Doc’s pad is missing');
      await expect(arcade.button('Restart')).toBeDisabled();
      pads[1] = await plugPad(arcade, { index: 2 });
      await arcade.advance(16);
      await arcade.button('Resume').click();
    }
    if (game === 1) {
      await arcade.reload();
      pads = await plugBoth();
      await expect(arcade.button('Players')).toBeDisabled();
      await arcade.button('Continue').click();
      expect(await getReady(arcade, presses)).toBe(titles[1]);
      if (await arcade.button('Resume').count()) await arcade.button('Resume').click();
    }
    await playOut(arcade, undefined, () => page.keyboard.press('ArrowRight').then(presses[3]));
    await toStandings(arcade, presses[game % 4]);
    if (game < length - 1) await presses[(game + 1) % 4]();
  }
  expect(new Set(titles).size).toBe(length);

  await arcade.untilScreen('champion', { gap: 100 });
  const { played } = await storedNight(arcade);
  const totalOf = (seat) =>
    played.reduce(
      (sum, { finishes }, game) => sum + POINTS[finishes[seat].place - 1] * (game === length - 1 ? 2 : 1),
      0,
    );
  expect(await pointsByName(arcade)).toEqual({
    Sheriff: totalOf(0),
    Doc: totalOf(1),
    Ruby: totalOf(2) + length,
    Slim: totalOf(3),
    Bull: totalOf(4),
  });
  const [[, champion, points]] = await rowsOf(arcade);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(champion);
  await expect(page.locator('.award')).toHaveText(Array(5).fill(/\w \w.*\d|once|Never/));
  await arcade.reload();
  await arcade.button('Skip').click();
  await arcade.advance(500, 500);
  await arcade.button('Back to town').click();
  await arcade.expectScreen('lobby');
  await expect(page.locator('.lobby')).toContainText(champion);
  expect(await championsIn(arcade)).toEqual([
    expect.objectContaining({ character: champion.toLowerCase(), points: Number(points), players: 5 }),
  ]);
  expect(Object.keys(await storedData(page)).filter((name) => name.includes('progress:'))).toEqual([]);
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1180, height: 820 } });

  test('three people vote and play a night to its champion by touch @full', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open('#/night?seed=8');
    const screen = await touchScreen(arcade);
    for (let person = 0; person < 3; person++) await screen.tap(arcade.button('Tap to join').first());
    await screen.tap(page.getByRole('radio', { name: 'Voted' }));
    await screen.tap(arcade.button('Play'));
    const plates = page.getByRole('button', { name: /is ready$/ });
    async function allAtOnce() {
      for (const finger of [0, 1, 2]) await screen.down(finger, plates.nth(finger));
      for (const finger of [0, 1, 2]) await screen.up(finger);
    }

    const cards = page.locator('.ballot button');
    await expect(cards).toHaveCount(3);
    const { length } = await storedNight(arcade);
    for (let game = 0; game < length; game++) {
      const favourite = await cards.nth(2).locator('.game-title').textContent();
      for (const [name, vote] of Object.entries({ Sheriff: 2, Doc: 0, Ruby: 2 })) {
        await expect(page.locator('.night-prompt')).toHaveText(`${name}, choose a game.`);
        await screen.tap(cards.nth(vote));
      }
      expect(await getReady(arcade, [allAtOnce])).toBe(favourite);
      await arcade.advance(4000, 400);
      for (const x of [200, 590, 980]) await screen.tap({ x, y: 760 });
      await playOut(arcade, (target) => screen.tap(target));
      await toStandings(arcade, () => screen.tap(page.locator('.results .primary')));
      if (game < length - 1) await screen.tap(arcade.button(game === length - 2 ? 'Last game' : 'Next game'));
    }
    await arcade.untilScreen('champion', { gap: 100 });
    await expect(page.locator('.award')).toHaveCount(3);
    expect((await championsIn(arcade)).length).toBeGreaterThan(0);
  });
});

test('a demo plays itself to the same champion on any screen, and stores nothing @full', async ({ arcade }) => {
  async function watch(gap) {
    await arcade.button('Play').click();
    await untilChampion(arcade, gap);
    return arcade.page.locator('.night-table').textContent();
  }
  await arcade.open('#/night?demo=1&seed=5');
  const before = await storedData(arcade.page);
  const first = await watch(450);
  expect(await rowsOf(arcade)).toHaveLength(4);
  expect(await storedData(arcade.page)).toEqual(before);
  await arcade.reload();
  expect(await watch(170)).toBe(first);
});

test('people leave, join and come back between games, and a night can be ended early @full', async ({ arcade }) => {
  const { page } = arcade;
  const [sheriff, doc] = await startForTwo(arcade);
  await getReady(arcade, [sheriff, doc]);
  await arcade.advance(3200, 400);
  await page.keyboard.down('KeyO');
  await arcade.advance(600, 200);
  await page.keyboard.up('KeyO');
  await playOut(arcade);
  await toStandings(arcade, sheriff);
  expect(await rowsOf(arcade)).toEqual([
    ['1st', 'Doc', '10'],
    ['2nd', 'Sheriff', '7'],
  ]);

  await arcade.button('Players').click();
  await page.keyboard.press('KeyX');
  await page.keyboard.press('KeyU');
  await arcade.button('Done').click();
  expect(await pointsByName(arcade)).toEqual({ Sheriff: 7, Ruby: 7 });
  await arcade.reload();
  await arcade.button('Players').click();
  await page.keyboard.press('KeyY');
  await expect(page.locator('.points-so-far').last()).toHaveText('7 points');
  await page.keyboard.press('KeyF');
  await page.keyboard.press('Escape');
  await expect.poll(() => pointsByName(arcade)).toEqual({ Sheriff: 7, Ruby: 7, Doc: 10 });

  await arcade.button('End night').click();
  await page.getByRole('dialog').getByRole('button', { name: 'End night' }).click();
  await arcade.untilScreen('champion', { gap: 100 });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Doc is the champion!');
  await arcade.advance(500, 500);
  await arcade.button('Another night').click();
  await expect(page.getByRole('button', { name: /^Seat/ })).toHaveCount(3);
});

test('a game counts though the page is left before its results, and a second tab follows the night @full', async ({
  arcade,
}) => {
  const first = arcade.page;
  const presses = await startForTwo(arcade);
  await untilCard(arcade);
  const second = (arcade.page = await arcade.context.newPage());
  await arcade.open('#/night');
  await arcade.button('Next game').click();
  await getReady(arcade, presses);
  while ((await storedNight(arcade)).played.length === 0) await arcade.advance(800, 400);
  await arcade.expectScreen('playing');
  await go(arcade, '#/');
  await expect(second.getByRole('link', { name: /Games night/ })).toContainText('Continue');

  arcade.page = first;
  await untilShown(arcade, '.night-standings');
  await expect(first.getByText(/^After game 1 of/)).toBeVisible();
});

test('somebody who only presses Enter gets a seat, three computers and a game @full', async ({ arcade }) => {
  await arcade.open('#/night?seed=1');
  await arcade.page.keyboard.press('Enter');
  await getReady(arcade, [key(arcade, 'Enter')]);
  expect((await storedNight(arcade)).players.map(({ seat }) => seat.computer)).toEqual([
    undefined,
    ...Array(3).fill('normal'),
  ]);
});

test('with pads alone, Start goes on, and a dead pad holds up neither the vote nor the card @full', async ({
  arcade,
}) => {
  await arcade.open('#/night?seed=1');
  const pads = [await plugPad(arcade), await plugPad(arcade, { index: 1 })];
  for (const pad of pads) await pad.press('south');
  await arcade.page.getByRole('radio', { name: 'Voted' }).check();
  await pads[0].press('start');
  await pads[1].unplug();
  await pads[0].press('south');
  await untilCard(arcade);
  await pads[0].press('start');
  await getReady(arcade, [() => pads[0].press('south')]);
  await expect(arcade.page.getByRole('alert')).toContainText('Doc’s pad is missing');
});
