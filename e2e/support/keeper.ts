import { GAMES } from '../../apps/arcade/src/games/index.ts';
import { emptyProfile } from '../../apps/arcade/src/profile/model/schema.ts';
import { unpackRun } from '../../apps/arcade/src/runs/formats/packing.ts';
import { inEveryLanguage } from './words.ts';

const CONFIRMED = inEveryLanguage('Score confirmed.');
/** The browser logs it when the boards refuse a name, a code, a run or a track, as they should. */
const REFUSAL = /status of (404|409|422) .*\/api\//;

export const findNonsense = (text) => /.{0,40}(NaN|undefined|Infinity|\[object).{0,40}/.exec(text)?.[0];

/** Runs in the page. Lets `duration` ms pass once nothing is loading, and says what the page then shows and stores. */
async function passAndLook([duration, gap, sights]) {
  const { harness } = window;
  const find = (selector) => document.querySelector(selector);
  const deadline = harness.realNow() + 30_000;
  const hasLoaded = async () => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (find('[aria-busy=true]') && harness.realNow() < deadline);
    return !find('[aria-busy=true]');
  };
  await hasLoaded();
  const before = document.body.dataset.screen;
  await harness.advance(duration, gap);
  const isStuck = !(await hasLoaded());
  const { screen } = document.body.dataset;
  return {
    screen,
    hash: location.hash,
    played: before === 'playing' && screen === 'playing' ? duration : 0,
    isStuck,
    inSight: Object.keys(sights).filter((name) => find(sights[name])),
    hasDialog: find('dialog') !== null,
    text: find('#app').textContent,
    verdict: find('#verdict')?.textContent,
    // Only the results of one's own game have a payout.
    ownRun: find('.results #payout') && (find('.results a[href^="#/replay/"]')?.hash ?? 'none'),
    keys: Object.keys(localStorage),
    saves: Object.entries(localStorage).filter(([key]) => /^sundown:progress:(?!night$)/.test(key)),
    night: localStorage.getItem('sundown:progress:night'),
    givenUp: Number(sessionStorage.givenUp ?? 0),
    // Each of these only grows in a game.
    figures: [...document.querySelectorAll('.hud :is(#moves, #timer, #lap, #race-time), .quick-draw .hud #score')].map(
      ({ id, textContent }) => [id, Number(textContent.replace(/\D/g, ''))],
    ),
    profile: localStorage.getItem('sundown:profile'),
    amendments: Object.entries(localStorage).flatMap(([key, text]) => (key.includes(':amendment:') ? text : [])),
  };
}

/** All that a profile holds, by name, as numbers that may only grow. */
function possessions({ history, owned, badges, tallies, boards, days, settings }) {
  const each = (record, describe) => Object.entries(record).flatMap(([key, value]) => describe(key, value));
  return new Map([
    ...history.map(({ id, game }) => [`the ${game} game ${id}`, 1]),
    ...owned.map((id) => [`the purchase ${id}`, 1]),
    ...each(badges, (id, { progress }) => [[`the badge ${id}`, progress]]),
    ...each(tallies, (device, counts) => each(counts, (name, count) => [[`the count of ${name} on ${device}`, count]])),
    ...each(boards, (key, { wins, entries }) =>
      entries.map(({ score }, rank) => [`rank ${rank + 1} of ${key}`, wins === 'highest' ? score : -score]),
    ),
    ...each(days, (date, { tries }) =>
      each(tries, (id, { finished, score = 0 }) => [[`${id} on ${date}`, Number(finished) + score]]),
    ),
    ...each(settings, (name, { at }) => [[`the setting ${name}`, at]]),
  ]);
}

/** A route in short: `rally cup`, `daily/pairs`, `replay`. */
function placeOf(hash) {
  const [path, query] = hash.slice('#/'.length).split('?');
  const game = GAMES.find(({ id }) => id === path);
  if (!game) return path.replace(/^replay\/.*/, 'replay');
  return `${game.id} ${new URLSearchParams(query).get('mode') ?? game.options[0].choices[0].value}`;
}

/** Moves time for a monkey, notes where it has been, and throws at the first fault. `sights` are selectors, by name. */
export function createKeeper(arcade, sights) {
  let storedText = null;
  let kept = new Map();
  const mayGoBack = new Set();

  /** The games in progress as they were last seen, by id. */
  let saved = new Map();
  let givenUp = 0;

  /** A begun game must stay saved, and lose no steps, until it is in the history or the monkey gives it up. */
  function findLostGame(view) {
    const now = new Map();
    for (const [, text] of view.saves) {
      const known = [...saved.values()].find((game) => game.text === text);
      const { game, steps, actions, result } = known ?? unpackRun(text);
      now.set(result.id, { text, game, steps, actions, result });
      if (!known) keeper.current = { id: result.id, game };
    }
    const lost = [...saved].filter(([id, { steps, actions, result }]) => {
      const isBegun = result.firstTry || actions.some(({ type }) => type >= 0);
      return isBegun && !keeper.games.includes(id) && !(now.get(id)?.steps >= steps);
    });
    const allowed = view.givenUp - givenUp;
    [saved, givenUp] = [now, view.givenUp];
    return lost.length > allowed && `the saved game ${lost.map(([id]) => id).join()}`;
  }

  let lastNight;

  /** A saved night must keep every game that it has played. It may be replaced only if it is over or has no games. */
  function findLostNight(view) {
    const [before, night] = [lastNight, JSON.parse(view.night)];
    lastNight = night;
    const isClosable = before?.isCutShort || [0, before?.length].includes(before?.played.length);
    const isKept = night?.id === before?.id ? !(night?.played.length < before?.played.length) : !before || isClosable;
    return !isKept && 'the games night';
  }

  function findLoss({ profile, amendments, keys, ownRun, verdict }) {
    const text = [profile, ...amendments].join();
    if (text !== storedText) {
      const stored = JSON.parse(profile) ?? emptyProfile();
      const now = possessions(stored);
      for (const [name, amount] of amendments.flatMap((amendment) => [...possessions(JSON.parse(amendment))]))
        now.set(name, Math.max(amount, now.get(name) ?? amount));
      const [lost] = [...kept].find(([name, amount]) => !(now.get(name) >= (mayGoBack.has(name) ? 0 : amount))) ?? [];
      for (const name of mayGoBack) if (now.get(name) !== kept.get(name)) mayGoBack.delete(name);
      if (lost) return lost;
      [storedText, kept, keeper.games] = [text, now, stored.history.map(({ id }) => id)];
    }
    if (keys.some((key) => key.includes('set-aside'))) return 'the profile, which was set aside';
    if (ownRun && ownRun !== `#/replay/${keeper.games.at(-1)}`) return 'the game that has just ended';
    if (verdict && !CONFIRMED.some((words) => verdict.includes(words))) return `the proof of a score: ${verdict}`;
    const runless = keeper.games.slice(-20).find((id) => !keys.includes(`sundown:run:${id}`));
    return runless && `the replay of ${runless}`;
  }

  const keeper = {
    /** Milliseconds spent on the screen `playing`. */
    played: 0,
    /** Each screen so far, alone and with its place: `paused`, `rally cup: paused`. And the name of each sight. */
    seen: new Set(),
    /** The ids of the finished games, oldest first. */
    games: [] as string[],

    /** The game that was saved last. */
    current: undefined as { id: string; game: string } | undefined,

    /** After the clock has changed, a setting's time stamp may go back once. */
    noteClockChange() {
      for (const name of kept.keys()) if (name.startsWith('the setting')) mayGoBack.add(name);
    },

    fail(fault) {
      throw new Error(`${fault}\nat ${arcade.page.url()}, after ${keeper.played} ms of play`);
    },

    async pass(duration, gap) {
      const view = await arcade.page.evaluate(passAndLook, [duration, gap, sights]);
      keeper.played += view.played;
      keeper.seen.add(view.screen).add(`${placeOf(view.hash)}: ${view.screen}`);
      for (const name of view.inSight) keeper.seen.add(name);
      arcade.errors = arcade.errors.filter((logged) => !REFUSAL.test(logged));
      const error = arcade.errors[0] ?? findNonsense(view.text);
      if (error) keeper.fail(`An error: ${error}`);
      if (view.isStuck) keeper.fail('A dead end: the page never finished loading');
      const loss = findLoss(view) || findLostGame(view) || findLostNight(view);
      if (view.screen === 'setup') keeper.current = undefined;
      if (loss) keeper.fail(`A loss: ${loss}`);
      return view;
    },
  };
  return keeper;
}
