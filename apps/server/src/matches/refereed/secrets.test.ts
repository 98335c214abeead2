// N8. Two games from different seeds must send the same bytes at the same moments, until something that a player can
// see differs. What is sent then holds nothing that depends on any secret.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { games, runOf } from '../testing/play.ts';
import { eventsOf, facesIn, gunslinger, openRoomFor, PICK } from '../testing/refereed.ts';

afterEach(() => vi.restoreAllMocks());

/** Turns the first two cards when its turn comes, which is a miss with every seed here. */
function turnsTwo() {
  let isDone = false;
  function onFrame({ simulation: { table }, localSeats, isWaiting, time }) {
    if (isDone || isWaiting || time < 1000 || table.Seat.index[table.state.toMove] !== localSeats[0]) return;
    isDone = true;
    for (const place of [0, 1]) this.press(PICK, place);
  }
  return { onFrame };
}

/** The seeds were searched for, so that the games agree at least until an event of the type `through`. */
const CASES = [
  { game: 'pairs', mode: 'versus', seeds: [50, 171], through: 'turned-back' },
  { game: 'pairs', mode: 'solo', seeds: [19, 77], through: 'turned-back' },
  { game: 'quick-draw', mode: 'duel', seeds: [5, 51], through: 'decided' },
  { game: 'quick-draw', mode: 'tricks', seeds: [58, 89], through: 'fire' },
  { game: 'quick-draw', mode: 'tricks', seeds: [35, 55], through: 'call' },
  // Also in which figure takes which lane. That is sent, and the order of their draws is shuffled apart from it.
  { game: 'quick-draw', mode: 'classic', seeds: [16, 55], through: 'hit' },
];

/** A game with two people, a computer and a watcher, or a ranked one, which nobody can watch. It notes all that each is sent. */
function open({ game, mode }, seed) {
  const table = openRoomFor({ mode }, seed, 1);
  const record = [];
  const person = () => (game === 'pairs' ? turnsTwo() : gunslinger(120));
  const pages = table.state().board ? [person()] : [person(), person(), { isWatcher: true }];
  for (const [index, settings] of pages.entries())
    table.join({ ...settings, onBytes: (bytes) => record.push([index, table.now(), ...bytes].join()) });
  table.begin(game, { mode, computers: 1 });
  const told = () =>
    JSON.stringify([table.state(), table.pages.map(({ notices }) => notices)]).replaceAll(table.state().match.id, '');
  return { table, record, told };
}

/** Plays both until they differ in sight. Pages come back, a watcher every second, and are sent the whole game again. */
function playBoth(setup) {
  const both = setup.seeds.map((seed) => open(setup, seed));
  const seen = () => both.map(({ table }) => JSON.stringify(table.events));
  for (let frame = 1; frame < 300 && new Set(seen()).size === 1; frame++) {
    for (const { table } of both) {
      const [first, second = first, watcher] = table.pages;
      if (frame % 30 === 0) watcher?.reload();
      if (frame === 10) second.reload();
      table.run(32);
    }
  }
  return both;
}

describe.each(CASES)('$game, $mode, from seeds $seeds', (setup) => {
  test('tells players, watchers and those who come back nothing of its seed', () => {
    const [one, other] = playBoth(setup);
    for (const page of one.table.pages.slice(0, 2)) expect(eventsOf(page, setup.through)).not.toEqual([]);
    expect(one.table.pages.at(-1).feeds.length).toBeGreaterThan(1);
    expect(one.record).toEqual(other.record);
    expect(one.told()).toBe(other.told());
  });

  test('and would, if it hid nothing', () => {
    vi.spyOn(games.find(({ id }) => id === setup.game).room.referee, 'hide').mockImplementation(() => {});
    const [one, other] = setup.seeds.map((seed) => open(setup, seed));
    for (const { table } of [one, other]) table.run(100);
    expect(one.record).not.toEqual(other.record);
  });
});

test('whoever comes back is not told the faces of cards that have turned back', () => {
  const [one, other] = [19, 20].map((seed) => {
    const { table } = open(CASES[1], seed);
    table.until(() => eventsOf(table, 'turned-back').length > 0);
    const record = [];
    const [page] = table.pages;
    page.reload();
    page.onBytes = (bytes) => record.push(bytes.join());
    table.until(() => page.feed?.isWaiting === false);
    return { faces: facesIn(table.simulation).slice(0, 2), record };
  });
  expect(one.faces).not.toEqual(other.faces);
  expect(one.record).toEqual(other.record);
});

test('the seed comes with the run at the end, and has too many bits to search', () => {
  const { table } = open(CASES[2], 2 ** 32 - 1);
  // Or every round would be a tie.
  table.pages[1].onFrame = undefined;
  table.until(() => table.simulation.result());
  table.run(100);
  expect(runOf(table.pages[0]).seed).toBe(Number.MAX_SAFE_INTEGER);
});
