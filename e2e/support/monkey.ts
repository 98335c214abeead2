import { Pad } from '../../apps/arcade/src/input/control.ts';
import { plugPad } from './devices.ts';
import { setHidden } from './visits.ts';
import { inEveryLanguage } from './words.ts';

const GAME_KEYS = [
  ...'Digit1 Digit2 Digit3 ArrowLeft ArrowRight ArrowUp ArrowDown Space Slash Period Comma'.split(' '),
  ...Array.from('ACDELPQRSWX', (letter) => `Key${letter}`),
];
const MENU_KEYS = ['Tab', 'Shift+Tab', 'Enter', 'Escape', 'Meta', 'ArrowDown', 'ArrowRight'];
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 820, height: 1180 },
  { width: 1280, height: 720 },
];
const CONTROLS = 'a, button, input';
const TEXTS = ['Kid', ' ', '<b>', 'ÅßÇ', '名前', '🤠', 'A name that goes on for far too long'];
/** Erasing loses things on purpose, and the links lead out of the arcade. */
const FENCE = { selector: '.hold, a:not([href^="#"])', words: [] };
const GIVING_UP = ['Restart', 'Start over', 'Discard', 'End night'].flatMap(inEveryLanguage);

/** Runs in the page. Nothing can press what matches `selector`, or a button that reads as one of `words`. */
function fenceOff({ selector, words }) {
  for (const type of ['click', 'pointerdown', 'keydown']) {
    const swallow = (event) => {
      const { key, target } = event;
      const isFenced = target.closest?.(selector) || words.includes(target.closest?.('button')?.textContent);
      if (['Tab', 'Escape'].includes(key) || !isFenced) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener(type, swallow, true);
  }
}

/** Runs in the page. Counts the presses of the buttons that read as one of `words`. */
function countGivingUp(words) {
  addEventListener(
    'click',
    ({ target }) => {
      const isGivingUp = words.includes(target.closest?.('button')?.textContent);
      if (isGivingUp) sessionStorage.givenUp = Number(sessionStorage.givenUp ?? 0) + 1;
    },
    true,
  );
}

/** Runs in the page. The device's clock is out by what the monkey has stored. */
function followWrongClock() {
  const { now } = Date;
  Date.now = () => now() + Number(localStorage.clockError ?? 0);
}

/** Runs in the page. Makes the games' seeds and ids repeatable. The counter outlasts a reload, so no id comes twice. */
function seedTheGames(seed) {
  crypto.getRandomValues = (numbers) =>
    numbers.map(() => (sessionStorage.drawn = Number(sessionStorage.drawn ?? seed) + 1));
}

/** Runs in the page. The middle of a match that nothing covers, searching from `share` of the way through them. */
function aim([selector, share]) {
  const matches = [...document.querySelectorAll(selector)];
  for (const element of [...matches.splice(share * matches.length), ...matches]) {
    if (element.closest('.scrolls')) element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return undefined;
}

/** Runs in the page. */
async function loseGraphics() {
  const canvas = document.querySelector('#view');
  const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
  loser.loseContext();
  await next('webglcontextlost');
  await window.harness.frame(16);
  loser.restoreContext();
  await next('webglcontextrestored');
}

export const byWeight = (deeds) => deeds.flatMap(([weight, deed]) => Array(weight).fill(deed));

/** Opens the arcade for a player who does everything at random. Keys, clicks and taps are real events. */
export async function releaseMonkey(arcade, random, fence = FENCE) {
  const { page, context } = arcade;
  const { keyboard, mouse, touchscreen } = page;
  await context.addInitScript(fenceOff, fence);
  await context.addInitScript(countGivingUp, GIVING_UP);
  await context.addInitScript(followWrongClock);
  await context.addInitScript(seedTheGames, random.int(0, 2 ** 31));
  page.on('filechooser', () => {});
  await arcade.open();
  let pad = await plugPad(arcade);

  /** Clicks or taps one match. False if none can be pressed. */
  async function press(selector) {
    const [share, isTap] = [random.float(), random.chance(0.3)];
    const spot = await page.evaluate(aim, [selector, share]);
    if (spot) await (isTap ? touchscreen.tap(...spot) : mouse.click(...spot));
    return spot !== undefined;
  }

  /** Drags one match some way, with the mouse. */
  async function drag(selector) {
    const [share, right, down] = [random.float(), random.int(-120, 120), random.int(-120, 120)];
    const spot = await page.evaluate(aim, [selector, share]);
    if (!spot) return;
    await mouse.move(...spot);
    await mouse.down();
    await mouse.move(spot[0] + right, spot[1] + down, { steps: 2 });
    await mouse.up();
  }

  /** Replaces the text in one field, if there is any. */
  async function write() {
    const text = random.pick(TEXTS);
    if (!(await press('input[type=text]'))) return;
    await keyboard.press('ControlOrMeta+A');
    await keyboard.insertText(text);
  }

  async function lookAway() {
    await setHidden(page, true);
    await (arcade.realTime ? page.waitForTimeout(1000) : arcade.advance(1000, 500));
    await setHidden(page, false);
  }

  async function resize() {
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize(random.pick(SIZES));
  }

  async function replugPad() {
    await pad.unplug();
    pad = await plugPad(arcade);
  }

  async function reload() {
    await arcade.reload();
    pad = await plugPad(arcade);
  }

  const inGame = byWeight([
    [150, () => keyboard.down(random.pick(GAME_KEYS))],
    [150, () => keyboard.up(random.pick(GAME_KEYS))],
    [200, () => keyboard.press(random.pick(GAME_KEYS))],
    [300, () => press('.hud button')],
    [60, () => pad.press(random.pick(Object.keys(Pad)))],
    [20, () => pad.tilt(0, random.pick([-1, -0.4, 0, 0, 0, 0.4, 1]))],
    [10, () => keyboard.press('Escape')],
    [6, lookAway],
    [6, resize],
    [3, replugPad],
    [1, () => page.evaluate(loseGraphics)],
  ]);
  const onThePage = byWeight([
    [500, () => random.pick(inGame)()],
    [300, () => press(CONTROLS)],
    [120, () => keyboard.press(random.pick(MENU_KEYS))],
    [30, () => drag('.handle, canvas, input[type=range]')],
    [30, write],
  ]);
  const anywhere = byWeight([
    [980, () => random.pick(onThePage)()],
    [10, () => page.evaluate(() => navigation.canGoBack && history.back())],
    [5, () => page.evaluate(() => history.forward())],
    [4, reload],
  ]);

  return {
    press,
    drag,
    write,
    reload,
    /** Does one thing that may interrupt a game, but is not meant to leave it. */
    play: () => random.pick(inGame)(),
    /** Does one thing of any kind, but not with the browser's own buttons. */
    fiddle: () => random.pick(onThePage)(),
    /** Does one thing of any kind. */
    roam: () => random.pick(anywhere)(),
    async letGo() {
      await pad.tilt(0, 0);
      for (const key of GAME_KEYS) await keyboard.up(key);
    },
  };
}
