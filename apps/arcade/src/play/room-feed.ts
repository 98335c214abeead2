import { createPredictingSession, type Simulation } from '@sundown/core';
import type { RoomGame } from '../protocol/room-games.ts';
import type { Match } from '../protocol/state.ts';
import type { Feed } from './feed.ts';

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
  const session = createPredictingSession(simulation, (bytes) => link.transmit(bytes));
  const link = attach((bytes) => session.receive(bytes));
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
    frame(now) {
      const { fresh, confirmed } = session.frame(now);
      return { events: fresh, confirmedEvents: confirmed };
    },
    send: (command, stamp) => session.send(command, stamp),
    close: link.close,
    // The server's clock is the only one.
    start() {},
    pause() {},
    resume() {},
    setSpeed() {},
  };
}
