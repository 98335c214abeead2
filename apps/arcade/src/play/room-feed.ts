import { createPredictingSession, type Simulation } from '@sundown/core';
import { createRefereedSession } from '../protocol/refereed/session.ts';
import type { RoomGame } from '../protocol/room-games.ts';
import { HEARTBEAT, HEARTBEAT_EVERY, isAboutSeats, readSeatReport, type SeatStatus } from '../protocol/seat-report.ts';
import type { Match } from '../protocol/state.ts';
import type { Feed } from './feed.ts';
import { createStickPacer } from './stick-pacer.ts';

/** Milliseconds by which a rollback may move an event that has been heard, and is not to be heard again. */
const SAME_EVENT = 400;

/** A match's bytes, both ways and in order. */
export interface MatchLink {
  transmit(this: void, bytes: Uint8Array): void;
  close(this: void): void;
}

export interface RoomFeed extends Feed {
  /** True while the game stands still for want of news from the server. */
  readonly isWaiting: boolean;
  /** How often the state has been found to differ from the server's. */
  readonly desyncs: number;
  /** By seat, as the server last said: why the computer has it, or how soon it will. Empty until play begins. */
  readonly statuses: readonly SeatStatus[];
  /** Stops hearing of the match. The computer then takes the local seats. */
  close(this: void): void;
}

interface RoomFeedSetup {
  game: RoomGame;
  match: Match;
  /** None for a watcher. */
  localSeats: readonly number[];
  attach(this: void, receive: (bytes: Uint8Array) => void): MatchLink;
}

/** A room plays. Making the feed tells the server that this page has loaded the game. The log stays on the server. */
export function createRoomFeed({ game, match, localSeats, attach }: RoomFeedSetup): RoomFeed {
  const seats = match.players.map(({ seat }) => seat);
  const simulation: Simulation = game.start(match.options, match.seed ?? 0, { seats });
  const { referee, identify } = game.room;
  const session = referee
    ? createRefereedSession(simulation, referee, localSeats, transmit)
    : createPredictingSession(simulation, transmit, { identify, tolerance: SAME_EVENT });
  const link = attach(receive);
  const pacer = createStickPacer(game.room.held, (command, stamp) => session.send(command, stamp));
  let statuses: readonly SeatStatus[] = [];
  let lastFrame = -Infinity;
  let sentAt = -Infinity;

  function transmit(bytes: Uint8Array) {
    sentAt = lastFrame;
    link.transmit(bytes);
  }

  function receive(bytes: Uint8Array) {
    if (isAboutSeats(bytes)) statuses = readSeatReport(bytes);
    else session.receive(bytes);
  }

  // After a reload, the server still has what the last page held.
  for (const player of localSeats) for (const type of game.room.held) session.send({ player, type, value: 0 }, 0);

  return {
    simulation,
    localSeats,
    confirmed: {
      actions: [],
      get steps() {
        return session.confirmedSteps;
      },
      get result() {
        return session.result as object | undefined;
      },
    },
    get time() {
      return session.time;
    },
    get alpha() {
      return session.alpha;
    },
    get isWaiting() {
      return session.waiting;
    },
    get desyncs() {
      return session.desyncs;
    },
    get statuses() {
      return statuses;
    },
    frame(now) {
      lastFrame = now;
      pacer.frame(now);
      const { fresh, confirmed, withdrawn } = session.frame(now);
      const isPlaying = localSeats.length > 0 && !session.waiting && session.result === undefined;
      if (isPlaying && Math.abs(now - sentAt) >= HEARTBEAT_EVERY) transmit(HEARTBEAT);
      return { events: fresh, confirmedEvents: confirmed, withdrawn };
    },
    send: pacer.send,
    close: link.close,
    // The server's clock is the only one.
    start() {},
    pause() {},
    resume() {},
    setSpeed() {},
  };
}
