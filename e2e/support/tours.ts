import { GAMES } from '../../apps/arcade/src/games/index.ts';
import { writeLink } from '../../apps/arcade/src/runs/formats/link.ts';
import { packRun } from '../../apps/arcade/src/runs/formats/packing.ts';
import { allOptions } from '../../apps/arcade/src/testing/options.ts';
import { runOf } from '../../apps/arcade/src/testing/runs.ts';
import { tourBoards } from './boards-tour.ts';
import { plugPad, pressButton, tapOrClick } from './devices.ts';
import { getReady, playOut, untilCard } from './night.ts';
import { pairsPlayer } from './pairs.ts';
import { outdraw, playStreet } from './quick-draw.ts';
import { tourRoom } from './room-tour.ts';
import { tourTracks } from './tracks-tour.ts';
import { fillStorage, go, PARTY_GAMES, refuseSharing } from './visits.ts';

/** As long and as wide as a nickname gets. */
export const NICKNAME = 'Wm. Mad Dog McWhammmmond';

/** The stored data of someone who has filled every board. */
function veteran(chosen) {
  const boards = {};
  const history = [];
  for (const game of GAMES) {
    for (const options of allOptions(game)) {
      const measure = game.board(options);
      const board = `${game.id}/${measure?.key}`;
      if (!measure || board in boards) continue;
      const entries = Array.from({ length: 10 }, (_, rank) => ({
        id: `game${history.length + rank}`,
        score: measure.wins === 'highest' ? 128_450 - 9100 * rank : 102_033 + 1711 * rank,
        date: Date.UTC(2026, 8, 20 + ((rank * 7) % 10)),
        name: NICKNAME,
      }));
      boards[board] = { ...measure, entries };
      const kind = { game: game.id, mode: options.mode, options, speed: 100, unit: measure.unit };
      history.push(...entries.map((entry) => ({ ...entry, ...kind, board, stats: {}, order: entry.date })));
    }
  }
  const settings = Object.entries({ nickname: NICKNAME, autoAccelerate: 'never', ...chosen }).map(([name, value]) => [
    name,
    { value, at: 1 },
  ]);
  const profile = {
    version: 2,
    epoch: 0,
    device: 'veteran',
    settings: Object.fromEntries(settings),
    history: history.toSorted((a, b) => a.date - b.date),
    boards,
    tallies: { veteran: { coins: 12_345 } },
    badges: {},
    owned: [],
    days: {},
    champions: ['bull', 'ruby', 'gus'].map((character, index) => ({
      night: index < 2 ? 'shared' : 'last',
      date: Date.UTC(2026, 8, 1 + index),
      name: NICKNAME,
      character,
      isComputer: index === 2,
      points: 128,
      players: 6,
    })),
    cups: ['easy', 'hard', 'normal'],
  };
  const run = packRun(runOf('pairs'));
  const runs = history.slice(-40).map(({ id }) => [`sundown:run:${id}`, run]);
  return { 'sundown:profile': JSON.stringify(profile), ...Object.fromEntries(runs) };
}

export async function arriveAsVeteran(arcade, settings = {}, address = '#/') {
  await arcade.context.addInitScript((stored) => {
    if (location.protocol !== 'about:' && localStorage.length === 0) Object.assign(localStorage, stored);
  }, veteran(settings));
  await arcade.open(address);
}

async function start(arcade, route) {
  await go(arcade, route);
  await pressButton(arcade, 'Play');
}

async function setup(arcade, look, name, route) {
  await go(arcade, route);
  await look(`${name} setup`);
  if (arcade.contextOptions.hasTouch || (await arcade.button('Change controls').count()) === 0) return;
  await arcade.button('Change controls').click();
  await arcade.page.locator('.remapper .row').last().click();
  await look(`${name} remapper`);
  await arcade.page.keyboard.press('Escape');
}

async function results(arcade, look, name) {
  await arcade.untilScreen('results', { within: 400_000, gap: 400 });
  await arcade.advance(6000, 200);
  await look(`${name} results`);
}

async function partyTour(arcade, look, id) {
  await setup(arcade, look, id, `#/${id}?players=4&seed=1`);
  await pressButton(arcade, 'Play');
  await arcade.advance(6000, 200);
  await look(`${id} for six`);
  await results(arcade, look, id);
  await start(arcade, `#/${id}?seed=1`);
  await arcade.advance(6000, 200);
  await look(`${id} against computers`);
}

/** Each walks through some of the screens, and calls `look` with the name of each. Together they show them all. */
export const TOURS = {
  async town(arcade, look) {
    await look('lobby');
    for (const name of ['daily', 'badges', 'store', 'settings', 'records']) {
      await go(arcade, `#/${name}`);
      await look(name);
    }
    await arcade.page.getByRole('radio', { name: 'Canyon Rally' }).check();
    await look('rally records');
    await arcade.page.getByRole('radio', { name: 'Games night' }).check();
    await look('champions');
    await go(arcade, `#/${'nowhere'.repeat(9)}`);
    await look('error');
    await go(arcade, '#/settings');
    await arcade.page.getByLabel('Nickname').focus();
    await (await plugPad(arcade)).press('south');
    await look('pad keyboard');
  },

  async runs(arcade, look) {
    await go(arcade, writeLink(runOf('pairs', { size: 'expert' }, 7, NICKNAME), ''));
    await look('run');
    await refuseSharing(arcade);
    await pressButton(arcade, 'Share');
    await look('share');
    await pressButton(arcade, 'Close');
    await pressButton(arcade, 'Watch');
    await arcade.expectScreen('playing');
    await arcade.advance(9000, 300);
    await look('replay');
    await go(arcade, '#/store');
    await fillStorage(arcade);
    await pressButton(arcade, 'Mute');
    await look('save notice');
  },

  async pairs(arcade, look) {
    await setup(arcade, look, 'pairs', '#/pairs?size=easy');
    await pressButton(arcade, 'Play');
    await arcade.advance(2000, 200);
    const player = pairsPlayer(arcade);
    await player.move();
    await look('pairs');
    await pressButton(arcade, 'Pause');
    await look('pause');
    await pressButton(arcade, 'Resume');
    await player.finish();
    await results(arcade, look, 'pairs');
  },

  async 'pairs for four'(arcade, look) {
    const route = '#/pairs?mode=versus&size=expert&seat3=cardsharp&seat4=greenhorn&seed=1';
    await setup(arcade, look, 'pairs versus', route);
    await pressButton(arcade, 'Play');
    await arcade.advance(2000, 200);
    await look('largest table');
    await start(arcade, `${route}&demo=1`);
    await arcade.advance(30_000, 400);
    await look('pairs versus');
    await results(arcade, look, 'pairs versus');
  },

  async 'quick draw'(arcade, look) {
    await setup(arcade, look, 'quick draw', '#/quick-draw?mode=duel');
    await start(arcade, '#/quick-draw');
    for (const reaction of [240, 310]) await outdraw(arcade, reaction);
    await arcade.until('.lane.hot');
    await look('classic');
    await results(arcade, look, 'classic');
  },

  async 'bounties and duels'(arcade, look) {
    await setup(arcade, look, 'bounty', '#/quick-draw?mode=bounty');
    await pressButton(arcade, 'Play');
    await arcade.advance(800, 100);
    await look('poster');
    await playStreet(arcade, '.lane[aria-label^=Boss]', { gap: 100 });
    await arcade.advance(1000, 100);
    await look('boss');
    await results(arcade, look, 'bounty');
    await setup(arcade, look, 'duel', '#/quick-draw?mode=duel&players=4');
    await start(arcade, '#/quick-draw?mode=duel&players=4&seed=1&demo=1');
    await arcade.until('.lane .time.won', { gap: 100 });
    await look('duel');
    await results(arcade, look, 'duel');
    await start(arcade, '#/quick-draw?mode=tricks&computers=5&seed=2&demo=1');
    for (const part of ['rule', 'taunt', 'call']) {
      await arcade.until(`.quick-draw .${part}`, { gap: 100 });
      await look(`trick duel’s ${part}`);
    }
    await results(arcade, look, 'trick duel');
  },

  async rally(arcade, look) {
    await setup(arcade, look, 'rally', '#/rally?mode=versus&seed=1');
    await pressButton(arcade, 'Play');
    await arcade.advance(5000, 250);
    await look('split screen');
    await start(arcade, '#/rally?seed=1');
    await arcade.until('.warning.stalled', { gap: 250 });
    await look('race');
    await pressButton(arcade, /^Retire/);
    await arcade.until('.standings', { gap: 250 });
    await look('standings');
    await pressButton(arcade, 'Fast-forward');
    await results(arcade, look, 'race');
  },

  async heats(arcade, look) {
    await start(arcade, '#/rally?players=4&seed=1');
    await arcade.advance(4000, 250);
    await look('four players');
    await start(arcade, '#/rally?players=6&seed=1');
    await arcade.until('.ready-up', { gap: 250 });
    await look('a heat’s grid');
  },

  async cup(arcade, look) {
    await start(arcade, '#/rally?mode=cup&seed=1&demo=1');
    await arcade.until('[aria-label="Cup standings"]', { within: 400_000, gap: 500 });
    await look('cup standings');
    await arcade.until('.caption.race', { within: 900_000, gap: 500 });
    await look('cup ceremony');
    await results(arcade, look, 'cup');
    await start(arcade, '#/rally?mode=trial&seed=1&demo=1');
    await results(arcade, look, 'trial');
  },

  async night(arcade, look) {
    const { page } = arcade;
    const choose = (button) => tapOrClick(arcade, button);
    await go(arcade, '#/night?seed=3');
    await look('night');
    for (let person = 0; person < 6; person++) await choose(page.locator('.join').first());
    await choose(page.locator('.who').first());
    await page.getByRole('textbox').fill(NICKNAME);
    await look('night seat');
    await choose(page.getByRole('dialog').getByRole('button', { name: 'Done' }));
    await page.getByRole('radio', { name: '40' }).check();
    await page.getByRole('radio', { name: 'Voted' }).check();
    await look('night for six');
    await pressButton(arcade, 'Play');
    for (let person = 0; person < 5; person++) await choose(page.locator('.ballot button').first());
    await look('night vote');
    await choose(page.locator('.ballot button').first());
    await untilCard(arcade);
    await look('night card');
    const plates = await page.locator('.plates .plate').all();
    await getReady(
      arcade,
      plates.map((plate) => () => choose(plate)),
    );
    await playOut(arcade, choose);
    await look('night results');
    await pressButton(arcade, 'Standings');
    await arcade.advance(1500, 500);
    await look('night standings');
    await pressButton(arcade, 'Players');
    await look('night players');
    await pressButton(arcade, 'Done');
    await pressButton(arcade, 'End night');
    await choose(page.getByRole('dialog').getByRole('button', { name: 'End night' }));
    await arcade.until('.crowned', { gap: 100 });
    await look('night ceremony');
    await arcade.untilScreen('champion', { gap: 500 });
    await look('night awards');
    await arcade.advance(500, 500);
    await pressButton(arcade, 'Another night');
    await page.getByRole('radio', { name: 'Picked' }).check();
    await pressButton(arcade, 'Play');
    await look('night pick');
    await pressButton(arcade, /^Canyon Rally/);
    await look('night tracks');
    await choose(page.locator('.game-card').first());
    await untilCard(arcade);
    await look('night card of a race');
  },

  room: (arcade, look) => tourRoom(arcade, look, { name: NICKNAME }),

  boards: (arcade, look) => tourBoards(arcade, look, { name: NICKNAME }),

  tracks: (arcade, look) => tourTracks(arcade, look, { name: NICKNAME }),

  async editor(arcade, look) {
    await go(arcade, '#/editor');
    await look('editor');
    await pressButton(arcade, 'Train');
    await arcade.page.getByRole('slider', { name: 'Every' }).fill('3');
    await look('a part with a fault');
    await pressButton(arcade, 'Undo');
    await pressButton(arcade, 'Look');
    await look('a track’s look');
    await pressButton(arcade, 'Share');
    await look('sharing a track');
    await pressButton(arcade, 'Close');
    await pressButton(arcade, 'Tracks');
    await look('starting points');
  },

  async joining(arcade, look) {
    const { page } = arcade;
    await go(arcade, '#/bank-job');
    const pad = await plugPad(arcade);
    await pad.press('west');
    for (const key of ['KeyE', 'KeyO', 'KeyY']) await page.keyboard.press(key);
    await page.locator('.who').first().click();
    await page.getByRole('textbox').fill(NICKNAME);
    await page.keyboard.press('Enter');
    await look('four joined');
    await page.locator('.who').last().click();
    await look('a computer’s seat');
    await page.keyboard.press('Escape');
    await arcade.play();
    await pad.unplug();
    await arcade.advance(16);
    await look('a missing pad');
    await go(arcade, '#/rally?players=6');
    await look('six drivers');
  },

  ...Object.fromEntries(PARTY_GAMES.map(({ id }) => [id, (arcade, look) => partyTour(arcade, look, id)])),
};
