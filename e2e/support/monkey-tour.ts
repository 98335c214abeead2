import { createRandom, formatClock } from '@sundown/core';
import { expect, test } from './arcade.ts';
import { createKeeper } from './keeper.ts';
import { createLeaver, WAYS_OF_LEAVING } from './leaving.ts';
import { releaseMonkey } from './monkey.ts';
import { labelled } from './words.ts';

const { FULL, MONKEY_SEED = '1877' } = process.env;
export const MINUTE = 60_000;
/** Milliseconds of random play in one game. */
const PATIENCE = FULL ? [2000, 10_000, 30_000, MINUTE] : [2000, 5000, 10_000];
/** The most deeds between two stops. */
const ROAMING = FULL ? 40 : 12;
/** The most presses that look for the way to a sight. */
const SEARCHING = 25;
/** A monkey that has not seen everything after so many visits to each stop never will. */
const MOST_VISITS = 4;
/** Milliseconds after a deed, and of each frame in them. */
const WAITS = [
  [0, 16],
  [16, 16],
  [50, 7],
  [200, 33],
  [400, 100],
  [800, 200],
  [2400, 400],
];

const WAYS_IN = '.setup footer button, .verdict + .inline .button:nth-child(-n + 2)';
/** What hastens the end of a game: a card, no more driving buttons, Retire, Fast-forward, the next race. */
const WAYS_ON = [
  '.can-pick',
  `${labelled('Driving buttons')}[aria-pressed=true]`,
  '.stalled button:last-of-type',
  '[data-confirm]:not([aria-pressed=true])',
].join();
const WAYS_OUT = [
  '.back, .night-page .corner.left .button, .night-awards footer > :last-child, [role=alertdialog] a, dialog button',
  '.pause-menu > .button:nth-of-type(3), .match-menu .button:nth-of-type(2)',
  ...['Pause', 'Menu', 'Back to the editor'].map(labelled),
].join();
/** A room, and a game that a server runs, are left only by a button. */
const LIVE = '.emotes, .match-page';

/**
 * Sends a monkey to random stops until it has seen all that they show, and has played for `minutes`. A stop has:
 * - `route(demo, keeper, random)`: where it is.
 * - `shows`: what must be seen, by the keeper's names for screens, or by that of its `sight`.
 * - `sight` and `way`, if it takes presses to get there: a selector for what is then seen, and a list of those that lead
 *   to it, the nearest first.
 * - `deed(monkey)`, if there is something that the monkey should do often there.
 */
export async function tour(arcade, stops, minutes = 0) {
  const { page } = arcade;
  const random = createRandom(Number(MONKEY_SEED));
  const monkey = await releaseMonkey(arcade, random);
  const sights = Object.fromEntries(stops.flatMap(({ shows: [name], sight }) => (sight ? [[name, sight]] : [])));
  const keeper = createKeeper(arcade, { ...sights, live: LIVE });
  const leaveAndReturn = createLeaver(arcade, monkey, keeper, random);
  const wait = () => keeper.pass(...random.pick(WAITS));
  const arrive = (route) => page.evaluate((path) => (location.hash = `#/${path}`), route).then(wait);
  const isUnseen = (screen) => !keeper.seen.has(screen);

  async function roam(most) {
    for (let deeds = random.int(0, most); deeds > 0; deeds--) await monkey.roam().then(wait);
  }

  /** Repeats a deed through any pauses, until no game is on or `duration` ms of it have passed. */
  async function playOn(duration, deed) {
    const end = keeper.played + duration;
    for (let { screen } = await wait(), pauses = 0; keeper.played < end; { screen } = await wait()) {
      pauses = screen === 'paused' ? pauses + 1 : 0;
      if (pauses > 10) keeper.fail('A dead end: the game does not resume');
      if (screen === 'playing') await deed();
      else if (screen === 'paused') await monkey.press('.pause-menu .primary');
      else return;
    }
  }

  async function tryToEnd(within) {
    await monkey.letGo();
    // After a tap a kart accelerates by itself, until a key is pressed.
    await playOn(within, () => monkey.press(WAYS_ON).then(() => page.keyboard.press('Shift')));
  }

  /** Plays at random, and then tries for up to `endWithin` ms to reach the results. */
  async function play(endWithin) {
    if (random.chance(0.2)) await roam(10);
    await monkey.press(WAYS_IN);
    if ((await wait()).hasDialog) await monkey.press('dialog button:last-child');
    await playOn(random.pick(PATIENCE), monkey.play);
    const newWays = WAYS_OF_LEAVING.filter((way) => isUnseen(`leaving by ${way}`));
    if (newWays.length > 0 || random.chance(0.5)) {
      await leaveAndReturn(random.pick(newWays.length > 0 ? newWays : WAYS_OF_LEAVING));
      await playOn(1000, monkey.play);
    }
    await monkey.press(labelled('Pause'));
    await wait();
    if (endWithin) await tryToEnd(endWithin);
  }

  async function pressFirstOf(selectors) {
    for (const selector of selectors) if (await monkey.press(selector)) return true;
    return false;
  }

  /** Follows a stop's way, and plays any game that lies on it. Once there, it does the stop's deed among others. */
  async function seek({ shows: [name], way = [], deed }) {
    let view = await wait();
    for (let presses = 0; presses < SEARCHING && !view.inSight.includes(name); presses++, view = await wait()) {
      // A form may want a name first.
      if (view.hasDialog) await monkey.write();
      if (await pressFirstOf(way)) continue;
      if (view.screen === 'playing') await playOn(2000, monkey.play).then(() => tryToEnd(3 * MINUTE));
      else if (view.hasDialog) await page.keyboard.press('Escape');
      // A server answers in real time.
      else await page.waitForTimeout(200);
    }
    for (let deeds = deed ? ROAMING : 0; deeds > 0; deeds--)
      await (random.chance(0.7) ? deed(monkey) : monkey.fiddle()).then(wait);
  }

  /** From anywhere, the buttons on the screen lead to the lobby. So does Escape, with Quit in a pause. */
  async function goHome() {
    const hasKeys = random.chance(0.5);
    for (let tries = 0; tries < 20; tries++) {
      const { screen, hasDialog, inSight } = await keeper.pass(500, 250);
      if (screen === 'lobby' && !hasDialog) return;
      const takesEscape = hasKeys && screen !== 'paused' && !inSight.includes('live');
      await (takesEscape ? page.keyboard.press('Escape') : monkey.press(WAYS_OUT));
    }
    keeper.fail(`A dead end: no way to the lobby by ${hasKeys ? 'Escape' : 'the buttons'}`);
  }

  const unseen = () => stops.flatMap(({ shows }) => shows).filter(isUnseen);
  const visited = new Set();
  let replayed = 0;

  async function visit(stop) {
    const lacksResults = stop.shows.some((screen) => screen.endsWith('results') && isUnseen(screen));
    // What the monkey could not finish, the computer does.
    const needsDemo = lacksResults && visited.has(stop);
    visited.add(stop);
    const { screen } = await arrive(stop.route(needsDemo || random.chance(0.1), keeper, random));
    const triesToEnd = lacksResults || (FULL && random.chance(0.6));
    if (stop.sight) await seek(stop);
    else if (['setup', 'run'].includes(screen)) await play(needsDemo ? 15 * MINUTE : triesToEnd ? 2 * MINUTE : 0);
    await roam(ROAMING);
    await goHome();
    // The keeper reads the verdict on each finished game.
    while (replayed < keeper.games.length) await arrive(`replay/${keeper.games[replayed++]}`).then(goHome);
  }

  const novel = () => stops.filter((stop) => (stop.sight && !visited.has(stop)) || stop.shows.some(isUnseen));
  const isDone = (count) =>
    keeper.played >= minutes * MINUTE && (novel().length === 0 || count > MOST_VISITS * stops.length);
  for (let count = 1; !isDone(count); count++) {
    const stop = random.pick(novel().length > 0 ? novel() : stops);
    // Outside a step, Playwright searches all its earlier calls at each new one.
    await test.step(`Stop ${count}`, () => visit(stop));
    if (FULL) console.info(`Stop ${count}, ${stop.shows[0]}: ${formatClock(keeper.played)} played, ${replayed} ended`);
  }
  expect(unseen()).toEqual([]);
}
