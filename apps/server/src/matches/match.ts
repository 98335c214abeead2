import { randomUUID } from 'node:crypto';
import {
  completeOptions,
  createReferee,
  isAboutSeats,
  LATE_PRESS,
  packRun,
  seatsOfMember,
  STEP,
  writeSeatReport,
  type Match,
  type Options,
  type RoomGame,
  type RoomPlayer,
  type Seat,
} from '@sundown/arcade/headless';
import { createAuthority, recordRun, type Connection } from '@sundown/core';
import { createStandIns } from './stand-ins.ts';

export type HostedMatch = ReturnType<typeof hostMatch>;

/** A page that hears of the match. */
interface Page {
  /** None for a watcher. */
  seats: readonly number[];
  connection: Connection;
  transmit(bytes: Uint8Array): void;
}

function lineUp(game: RoomGame, asked: Options, roster: readonly RoomPlayer[]) {
  const given = {
    options: completeOptions(game, asked),
    seats: roster.map(({ seat, member }): Seat => (member ? { ...seat, isOnline: true } : seat)),
  };
  const { options, seats } = game.room.adapt?.(given) ?? given;
  return { options: completeOptions(game, options), seats };
}

/** The seat is the same as offline, so that the run is one that a board takes. */
const rankedLineUp = (game: RoomGame, asked: Options, [{ seat }]: readonly RoomPlayer[]) => ({
  options: completeOptions(game, asked),
  seats: [{ character: seat.character }],
});

/** Runs one game for a room's members. Play starts at the first frame. In a ranked one no computer ever stands in. */
export function hostMatch(
  game: RoomGame,
  asked: Options,
  roster: readonly RoomPlayer[],
  seed: number,
  isRanked = false,
) {
  const { options, seats } = (isRanked ? rankedLineUp : lineUp)(game, asked, roster);
  const players = roster.map((player, index) => ({ ...player, seat: seats[index] }));
  const simulation = game.start(options, seed, { seats });
  const standIns = createStandIns({ rules: game.room, simulation, seats, send: (command) => authority.send(command) });
  const { maxLate = LATE_PRESS, referee } = game.room;
  const authority = referee
    ? createReferee(simulation, referee, standIns.admits)
    : createAuthority(simulation, { step: STEP, maxLate, allows: standIns.admits });
  const pages = new Map<string, Page>();
  const info: Match = { id: randomUUID(), game: game.id, options, players, ...(!referee && { seed }) };
  let report: Uint8Array | undefined;
  let lastFrame = -Infinity;

  function detach(member: string) {
    const page = pages.get(member);
    if (!page) return;
    page.connection.close();
    standIns.lose(page.seats);
    pages.delete(member);
  }

  function watchSeats(now: number) {
    const hasChanged = !isRanked && standIns.frame(now);
    if (!hasChanged && report) return;
    report = writeSeatReport(standIns.statuses());
    for (const page of pages.values()) page.transmit(report);
  }

  return {
    /** All that pages may know of it. */
    info,
    isAttached: (member: string) => pages.has(member),
    detach,

    frame(now: number) {
      // A hand-over must take its step at once, before any command can come between.
      if (now - lastFrame < STEP) return;
      lastFrame = now;
      if (authority.result === undefined) watchSeats(now);
      authority.frame(now);
    },

    attach(member: string, transmit: (bytes: Uint8Array) => void) {
      detach(member);
      const own = seatsOfMember(players, member);
      pages.set(member, { seats: own, connection: authority.connect(own, transmit), transmit });
      // Once play is on, a page gets its seats when it shows that it is drawing.
      if (report) transmit(report);
      else standIns.hear(own);
    },

    receive(member: string, bytes: Uint8Array, now: number) {
      const page = pages.get(member);
      if (!page) return;
      standIns.hear(page.seats);
      if (!isAboutSeats(bytes)) page.connection.receive(bytes, now);
    },

    get result() {
      return authority.result as object | undefined;
    },

    /** The finished game, packed as in a link. */
    pack: () => packRun({ ...recordRun(game, options, seed, authority), player: '', speed: 100, seats }),
  };
}
