import { GAMES } from '../apps/arcade/src/games/index.ts';
import { labelOf } from '../apps/arcade/src/games/rally/custom/label.ts';
import { ring } from '../apps/arcade/src/games/rally/testing/codes.ts';
import { TAGS } from '../apps/arcade/src/messages/languages.ts';
import { DAILY_GAMES } from '../apps/arcade/src/runs/daily-rounds.ts';
import { trialOf } from '../apps/arcade/src/testing/runs.ts';
import { test as base } from './support/boards.ts';
import { WAYS_OF_LEAVING } from './support/leaving.ts';
import { MINUTE, tour } from './support/monkey-tour.ts';
import { publishAs } from './support/tracks-tour.ts';
import { GAME_IDS } from './support/visits.ts';

const { FULL } = process.env;
const MINUTES = FULL ? 60 : 3;
/** What must be seen of each mode. Three minutes are too few to end them all. */
const STAGES = ['setup', 'playing', 'paused', ...(FULL ? ['results'] : [])];

// What a monkey sends to the boards must not meet another test.
const test = base.extend({ baseURL: ({ server }, use) => use(server.url) });
test.use({ hasTouch: true });

const modes = GAMES.flatMap(({ id, options: [{ choices: own }, ...others] }) =>
  own.map(({ value: mode }) => ({
    route(demo, _keeper, random) {
      const chosen = Object.fromEntries(others.map(({ key, choices }) => [key, random.pick(choices).value]));
      return `${id}?${new URLSearchParams({ mode, ...chosen, demo: Number(demo) })}`;
    },
    shows: STAGES.map((stage) => `${id} ${mode}: ${stage}`),
  })),
);

test(`a monkey meets no error, no dead end and no loss in ${MINUTES} minutes of play`, async ({ arcade }) => {
  test.setTimeout(3 * MINUTE + MINUTES * 20_000);
  await arcade.open();
  const links = await arcade.page.locator('.lobby a[href^="#/"]').evaluateAll((all) => all.map(({ hash }) => hash));
  const pages = links.map((hash) => hash.slice(2)).filter((path) => !GAME_IDS.includes(path));
  await arcade.page.goto('about:blank');
  const stops = [
    ...modes,
    ...DAILY_GAMES.map(({ id }) => ({ route: () => `daily/${id}`, shows: [`daily/${id}: playing`] })),
    ...pages.map((path) => ({ route: () => path, shows: [path === 'room' ? 'rooms' : path] })),
    { route: () => GAME_IDS[0], shows: ['results', ...WAYS_OF_LEAVING.map((way) => `leaving by ${way}`)] },
    { route: (_demo, keeper) => `replay/${keeper.games.at(-1)}`, shows: ['run', 'replay: playing'] },
    { route: () => 'editor', shows: ['editor'] },
    { route: () => 'nowhere', shows: ['error'] },
  ];
  await tour(arcade, stops, MINUTES);
});

/** Makes stops at one route. Each entry of `sights` is the selector to be seen, followed by those that lead to it. */
const sightsAt = (route, sights, deed?) =>
  Object.entries(sights).map(([name, [sight, ...way]]) => ({ route: () => route, shows: [name], sight, way, deed }));

const pressing = (selector) => (monkey) => monkey.press(selector);
const PLAYING = '[data-screen=playing]';
const START_OVER = 'dialog form > .button:last-child';

function nightStops() {
  const [skip, another] = ['.night-page .corner.left .button', '.night-awards .primary'];
  const end = [START_OVER, '.night-standings footer > :last-child'];
  const begin = [skip, another, '.gathering footer .primary'];
  const goOn = ['.plate[aria-pressed=false]', '.results .primary', '.game-card'];
  /** Ends any night that is open, and begins one whose games are chosen in the nth way. */
  const chosenBy = (nth) => [
    `.gathering footer .choices + .choices label:nth-child(${nth}):not(:has(:checked))`,
    ...begin,
    ...end,
  ];
  return sightsAt('night', {
    'a night’s players': ['.gathering .seat-card.person', '.join', skip, another, ...end],
    'a vote': ['.ballot', ...chosenBy(2)],
    'a pick': ['.night-games:not(.ballot)', ...chosenBy(3)],
    'a night’s game': [`${PLAYING} .hud`, ...goOn, '.night-standings .primary', ...begin],
    'standings after a game': ['.night-table .gained', ...goOn, '.night-standings .primary', ...begin],
    'changing players': [
      '.points-so-far',
      '.night-standings footer > :nth-child(2):enabled',
      ...goOn,
      '.night-standings .primary',
      ...begin,
    ],
    'the awards': [
      '.night-awards',
      START_OVER,
      '.night-standings:has(.gained) footer > :last-child',
      ...goOn,
      '.night-standings .primary',
      ...begin,
    ],
  });
}

function seatStops() {
  const way = ['.seat-picker .who', '.seat-picker .join'];
  return ['rally', 'pairs?mode=versus', 'quick-draw?mode=duel', 'hot-dynamite', 'night'].flatMap((route) =>
    sightsAt(
      route,
      {
        [`a seat in ${route}`]: [
          `:is(.game-page.${route.split('?')[0]}, .${route.split('?')[0]}-page) .seat-form`,
          ...way,
        ],
      },
      pressing('.seat-picker :is(button, input), .setup .choices input'),
    ),
  );
}

async function boardStops({ ask, join }) {
  const { token } = await join('Rival');
  const { all } = await ask('sendRun', { token, body: trialOf(1, 'plain') });
  const { code } = await ask('createGroup', { token, body: { name: 'Posse' } });
  return [
    ...sightsAt('boards/rally/trial/red-canyon', {
      'a board': ['.podium'],
      'an entry': ['.entry-card', '.board-entry'],
      'a report': ['.entry-card + .choices', 'dialog .quiet[type=button]', '.board-entry'],
      'a rival’s ghost': ['.ghost-chooser', 'dialog a.primary', '.board-entry'],
    }),
    ...sightsAt(`entry/${all.entry}`, { 'an entry’s replay': [`${PLAYING} .hud`, '.verdict + .inline .primary'] }),
    ...sightsAt(
      `group/${code}`,
      { 'a group': ['#daily-week', 'dialog .primary', '.boards-blank .primary'] },
      pressing('.group-page .scrolls button'),
    ),
    ...sightsAt(
      'settings',
      { 'a player’s settings': ['.board-player', 'dialog .primary', '#boards-settings .button:first-child'] },
      pressing('#boards-settings button'),
    ),
  ];
}

async function trackStops(server) {
  const code = ring();
  await publishAs('Maker', code, server);
  const edit = (monkey) => monkey.drag('.editor-map .handle').then(() => monkey.press('.editor :is(.tool, input)'));
  return [
    ...sightsAt('editor', { 'the editor’s map': ['.editor-map .handle'] }, edit),
    ...sightsAt(`editor/track/${code}`, {
      'starting points': ['.starting-points', '.editor [aria-haspopup]:first-child'],
      'a test drive': [`${PLAYING} .hud`, '.editor .primary'],
    }),
    ...sightsAt('gallery', { 'the gallery': ['.gallery-card'] }, pressing('.gallery-page .scrolls :is(button, input)')),
    ...sightsAt(`boards/rally/trial/${labelOf(code).key}`, { 'a track’s board': ['.podium'] }),
    { route: (demo) => `track/${code}?demo=${Number(demo)}`, shows: ['setup', 'playing', 'paused', 'results'] },
  ];
}

const lessonStops = () =>
  ['lesson', 'lesson?kart=bison'].flatMap((route) =>
    sightsAt(route, { 'the lesson': ['.lesson-card'] }, (monkey) => monkey.play()),
  );

const languageStops = () => [
  ...TAGS.flatMap((tag) =>
    sightsAt('settings', { [tag]: [`[lang=${tag}] #language [lang=${tag}] :checked`, `#language [lang=${tag}]`] }),
  ),
  ...sightsAt('settings', { 'a quick change of language': ['#language'] }, pressing('#language input')),
  { route: () => 'quick-draw', shows: ['quick-draw classic: results'] },
];

const TOURS = {
  'a games night': nightStops,
  'the seat picker': seatStops,
  'boards and groups': boardStops,
  'the editor, the gallery and a player’s track': trackStops,
  'the driving lesson': lessonStops,
  'every language': languageStops,
};

for (const [name, stopsOn] of Object.entries(TOURS)) {
  test(`a monkey goes through ${name} @full`, async ({ arcade, server }) => {
    test.slow();
    await tour(arcade, await stopsOn(server));
  });
}
