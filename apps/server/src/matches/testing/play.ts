import { loadRoomGames, unpackRun } from '@sundown/arcade/headless';
import { createRoom } from '../../rooms/room.ts';
import { openPage } from './page.ts';

export const games = await loadRoomGames();

const TICK = 2;
const FRAME = 32;
/** How often pages look at the room's state. */
const LOOK = 3 * FRAME;

/** A real room and pages with real feeds, in made-up time. Its games come from `seed`, and its pages' luck from `pageSeed`. */
export function openRoom(seed = 1, { pageSeed = seed, create = createRoom } = {}) {
  let now = 0;
  const pages = [];
  const table = {
    /** The server's own copy of the latest game. */
    simulation: undefined,
    /** What happened there, with the play time. */
    events: [],
    pages,
    state: () => room.describe(now),
    now: () => now,
    join,
    begin,
    run,
    until,
    finish,
  };
  const watched = games.map((game) => ({ ...game, start: (...setup) => watch(game.start(...setup)) }));
  const room = create({ code: 'BCDFGH', isQuick: false, games: watched, now, newSeed: () => seed });

  function watch(simulation) {
    const { step } = simulation;
    table.simulation = Object.assign(simulation, {
      step(actions, time) {
        const events = step(actions, time);
        for (const event of events) table.events.push({ event, time });
        table.time = time;
        return events;
      },
    });
    table.time = 0;
    return simulation;
  }

  /** See `openPage` for the settings. */
  function join(settings) {
    pages.push(openPage({ room, games, clock: () => now, seed: pageSeed }, `Page ${pages.length}`, settings));
    return pages.at(-1);
  }

  function tick() {
    now += TICK;
    if (now % FRAME === 0) room.frame(now);
    if (now % LOOK === 0) {
      const state = table.state();
      for (const page of pages) page.see(state);
    }
    for (const page of pages) page.tick();
  }

  function run(time) {
    for (const end = now + time; now < end;) tick();
  }

  /** Gives how long it took. */
  function until(isSo, most = 20 * 60_000) {
    const start = now;
    for (; !isSo(); run(FRAME)) if (now - start > most) throw new Error(`Still not so after ${most} ms: ${isSo}`);
    return now - start;
  }

  /** The first page starts a game, with so many computers added. It returns as play begins. */
  function begin(game, { computers = 0, ...options } = {}) {
    const [host] = pages;
    host.ask('programme', { programme: { kind: 'game', game, options } });
    for (let count = 0; count < computers; count++) host.ask('addComputer');
    for (const { id, member } of table.state().players)
      pages.find((page) => page.id === member)?.ask('ready', { player: id, isReady: true });
    host.ask('start');
    until(() => table.state().phase === 'playing');
  }

  /** Plays to the end, and until the slowest link has told of it. Gives the run that the first page was sent. */
  function finish() {
    until(() => table.simulation.result());
    run(1500);
    return runOf(pages[0]);
  }

  return table;
}

/** The last run that a page was sent, as the player of its first seat keeps it. */
export function runOf(page) {
  const { packed, seats } = page.notices.findLast(({ kind }) => kind === 'run');
  return { ...unpackRun(packed), seat: seats[0] };
}
