import { createRandom, formatClock } from '@sundown/core';
import { GAMES } from '../apps/arcade/src/games/index.ts';
import { DAILY_GAMES } from '../apps/arcade/src/runs/daily-rounds.ts';
import { expect, test } from './support/arcade.ts';
import { createKeeper } from './support/keeper.ts';
import { createLeaver, WAYS_OF_LEAVING } from './support/leaving.ts';
import { releaseMonkey } from './support/monkey.ts';
import { GAME_IDS } from './support/visits.ts';

const { FULL, MONKEY_SEED = '1877' } = process.env;
const MINUTE = 60_000;
const MINUTES = FULL ? 60 : 3;
/** What must be seen of each mode. Three minutes are too few to end them all. */
const STAGES = ['setup', 'playing', 'paused', ...(FULL ? ['results'] : [])];
/** Milliseconds of random play in one game. */
const PATIENCE = FULL ? [2000, 10_000, 30_000, MINUTE] : [2000, 5000, 10_000];
/** The most deeds between two stops. */
const ROAMING = FULL ? 40 : 12;
/** A monkey that has not seen everything after so many stops never will. */
const MOST_STOPS = 100;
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
  '[aria-label="Driving buttons"][aria-pressed=true]',
  '.stalled button:last-of-type',
  '[data-confirm]:not([aria-pressed=true])',
].join();
const WAYS_OUT =
  '.back, .night-page .corner.left .button, .night-awards footer > :last-child, [aria-label=Pause], .pause-menu > .button:nth-of-type(3), [role=alertdialog] a, dialog button';

/** Every place to go, as a `route` and the screens that it `shows`. */
function stopsOf(lobbyLinks, random, keeper) {
  const modes = GAMES.flatMap(({ id, options: [{ choices: own }, ...others] }) =>
    own.map(({ value: mode }) => ({
      route(demo) {
        const chosen = Object.fromEntries(others.map(({ key, choices }) => [key, random.pick(choices).value]));
        return `${id}?${new URLSearchParams({ mode, ...chosen, demo: Number(demo) })}`;
      },
      shows: STAGES.map((stage) => `${id} ${mode}: ${stage}`),
    })),
  );
  const pages = lobbyLinks.filter((path) => !GAME_IDS.includes(path));
  return [
    ...modes,
    ...DAILY_GAMES.map(({ id }) => ({ route: () => `daily/${id}`, shows: [`daily/${id}: playing`] })),
    ...pages.map((path) => ({ route: () => path, shows: [path] })),
    { route: () => GAME_IDS[0], shows: ['results', ...WAYS_OF_LEAVING.map((way) => `leaving by ${way}`)] },
    { route: () => `replay/${keeper.games.at(-1)}`, shows: ['run', 'replay: playing'] },
    { route: () => 'editor', shows: ['editor'] },
    { route: () => 'nowhere', shows: ['error'] },
  ];
}

test.use({ hasTouch: true });

test(`a monkey meets no error, no dead end and no loss in ${MINUTES} minutes of play`, async ({ arcade }) => {
  test.setTimeout(3 * MINUTE + MINUTES * 20_000);
  const { page } = arcade;
  const random = createRandom(Number(MONKEY_SEED));
  const monkey = await releaseMonkey(arcade, random);
  const keeper = createKeeper(arcade);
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
    await monkey.press('[aria-label=Pause]');
    await wait();
    if (!endWithin) return;
    await monkey.letGo();
    // After a tap a kart accelerates by itself, until a key is pressed.
    await playOn(endWithin, () => monkey.press(WAYS_ON).then(() => page.keyboard.press('Shift')));
  }

  /** From anywhere, the buttons on the screen lead to the lobby. So does Escape, with Quit in a pause. */
  async function goHome() {
    const hasKeys = random.chance(0.5);
    for (let tries = 0; tries < 20; tries++) {
      const { screen, hasDialog } = await keeper.pass(500, 250);
      if (screen === 'lobby' && !hasDialog) return;
      await (hasKeys && screen !== 'paused' ? page.keyboard.press('Escape') : monkey.press(WAYS_OUT));
    }
    keeper.fail(`A dead end: no way to the lobby by ${hasKeys ? 'Escape' : 'the buttons'}`);
  }

  const links = await page.locator('.lobby a[href^="#/"]').evaluateAll((all) => all.map(({ hash }) => hash.slice(2)));
  const stops = stopsOf(links, random, keeper);
  const unseen = () => stops.flatMap(({ shows }) => shows).filter(isUnseen);
  const visited = new Set();
  let replayed = 0;

  async function visit(stop) {
    const lacksResults = stop.shows.some((screen) => screen.endsWith('results') && isUnseen(screen));
    // What the monkey could not finish, the computer does.
    const needsDemo = lacksResults && visited.has(stop);
    visited.add(stop);
    const { screen } = await arrive(stop.route(needsDemo || random.chance(0.1)));
    const triesToEnd = lacksResults || (FULL && random.chance(0.6));
    if (['setup', 'run'].includes(screen)) await play(needsDemo ? 15 * MINUTE : triesToEnd ? 2 * MINUTE : 0);
    await roam(ROAMING);
    await goHome();
    // The keeper reads the verdict on each finished game.
    while (replayed < keeper.games.length) await arrive(`replay/${keeper.games[replayed++]}`).then(goHome);
  }

  for (let count = 1; keeper.played < MINUTES * MINUTE || (unseen().length > 0 && count < MOST_STOPS); count++) {
    const novel = stops.filter(({ shows }) => shows.some(isUnseen));
    // Outside a step, Playwright searches all its earlier calls at each new one.
    await test.step(`Stop ${count}`, () => visit(random.pick(novel.length > 0 ? novel : stops)));
    if (FULL) console.info(`Stop ${count}: ${formatClock(keeper.played)} played, ${replayed} games ended`);
  }
  expect(unseen()).toEqual([]);
});
