import { createRandom } from '@sundown/core';
import { GAMES } from '../apps/arcade/src/games/index.ts';
import { expect, test } from './support/arcade.ts';
import { go, setHidden, storedData } from './support/visits.ts';

const MINUTES = process.env.FULL ? 60 : 3;
const SEED = Number(process.env.MONKEY_SEED ?? 1877);
const GAME_KEYS =
  'Digit1 Digit2 Digit3 ArrowLeft ArrowRight ArrowUp ArrowDown Space KeyA KeyL KeyX KeyC KeyR KeyP Slash'.split(' ');
const MENU_KEYS = ['Tab', 'Enter', 'Escape', 'Shift', 'ArrowDown', 'ArrowRight'];
const PAGES = [
  '',
  'daily',
  'records',
  'badges',
  'store',
  'settings',
  'nowhere',
  ...GAMES.map(({ id }) => `daily/${id}`),
];
const SIZES = [
  [360, 640],
  [640, 360],
  [820, 1180],
  [1280, 720],
];
/** Erasing loses things on purpose, and the links lead out of the arcade. */
const OFF_LIMITS = '.hold, a:not([href^="#"])';

/** The games take their seeds from here. The count outlasts a reload, so that no id comes twice. */
function seedTheGames() {
  crypto.getRandomValues = (numbers) =>
    numbers.map(() => (sessionStorage.drawn = Number(sessionStorage.drawn ?? 0) + 1));
}

test.use({ hasTouch: true });

test(`a monkey meets no error, no dead end and no loss in ${MINUTES} minutes of play`, async ({ arcade }) => {
  test.setTimeout(MINUTES * 60_000 + 120_000);
  const { page } = arcade;
  const random = createRandom(SEED);
  await arcade.context.addInitScript((selector) => {
    for (const type of ['click', 'pointerdown', 'keydown']) {
      addEventListener(
        type,
        (event) =>
          event.key !== 'Tab' && event.target.closest?.(selector) && (event.preventDefault(), event.stopPropagation()),
        true,
      );
    }
  }, OFF_LIMITS);
  await arcade.context.addInitScript(seedTheGames);
  page.on('filechooser', () => {});
  await arcade.open();

  const modes = GAMES.flatMap((game) => game.options[0].choices.map(({ value }) => ({ game, mode: value })));
  let visits = 0;
  async function visitGame() {
    const { game, mode } = modes[visits++ % modes.length];
    const rest = game.options.slice(1).map(({ key, choices }) => `&${key}=${random.pick(choices).value}`);
    await go(arcade, `#/${game.id}?mode=${mode}${rest.join('')}&demo=${Number(random.chance(0.25))}`);
    await arcade.button('Play').click();
  }
  async function tapSomething() {
    const spots = await page.evaluate(() =>
      [...document.querySelectorAll('a, button, input')]
        .filter((element) => !element.closest('[inert]') && element.getClientRects().length > 0)
        .map((element) => element.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
        .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight),
    );
    expect(spots.length, 'things to press').toBeGreaterThan(0);
    const [x, y] = random.pick(spots);
    await (random.chance(0.5) ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  }
  async function lookAway() {
    await setHidden(page, true);
    await arcade.advance(1000, 500);
    await setHidden(page, false);
  }
  const deeds = [
    [20, () => page.keyboard.down(random.pick(GAME_KEYS))],
    [20, () => page.keyboard.up(random.pick(GAME_KEYS))],
    [20, () => page.keyboard.press(random.pick(GAME_KEYS))],
    [25, tapSomething],
    [6, () => page.keyboard.press(random.pick(MENU_KEYS))],
    [1, lookAway],
    [
      1,
      () =>
        page.setViewportSize(
          Object.fromEntries(random.pick(SIZES).map((size, index) => [index ? 'height' : 'width', size])),
        ),
    ],
    [1, () => go(arcade, `#/${random.pick(PAGES)}`)],
    [0.3, () => arcade.open(`?visit=${visits}${new URL(page.url()).hash}`)],
    [1, visitGame],
  ].flatMap(([weight, deed]) => Array(Math.ceil(weight * 3)).fill(deed));

  const seen = new Set();
  let kept = [];
  let idle = 0;
  for (let played = 0; played < MINUTES * 60_000;) {
    await random.pick(deeds)();
    const duration = random.pick([16, 50, 200, 800, 2400]);
    await arcade.advance(duration, random.pick([16, 100, 400].filter((gap) => duration / gap < 30)));
    const screen = await page.locator('body').getAttribute('data-screen');
    seen.add(screen);
    expect(arcade.errors, `errors on ${page.url()}`).toEqual([]);
    if (screen === 'playing') played += duration;
    else if (screen === 'paused' && random.chance(0.5)) await page.keyboard.press('Escape');
    else if (++idle % 12 === 0) await visitGame();

    const { history = [], owned = [], badges = {} } = JSON.parse((await storedData(page))['sundown:profile'] ?? '{}');
    const now = [...history.map(({ id }) => id), ...owned, ...Object.keys(badges)];
    expect(now).toEqual(expect.arrayContaining(kept));
    kept = now;
  }
  console.log([...seen], visits, kept.length);

  // From wherever it ended, Escape and Quit lead home.
  for (let tries = 0; tries < 8 && (await page.locator('body').getAttribute('data-screen')) !== 'lobby'; tries++) {
    await arcade.advance(4000, 400);
    await ((await arcade.button('Quit').count()) > 0 ? arcade.button('Quit').click() : page.keyboard.press('Escape'));
  }
  await arcade.expectScreen('lobby');
  expect(Object.keys(await storedData(page)).filter((key) => key.includes('set-aside'))).toEqual([]);
  expect([...seen]).toEqual(
    expect.arrayContaining(['playing', 'paused', ...(process.env.FULL ? ['results', 'store'] : [])]),
  );
});
