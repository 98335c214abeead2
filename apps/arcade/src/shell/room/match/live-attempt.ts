import { computed } from '@preact/signals';
import type { Live } from '../../../games/live.ts';
import type { Play, Presentation } from '../../../games/presentation.ts';
import { bindControls } from '../../../input/bind.ts';
import type { Advance } from '../../../play/feed.ts';
import { createRoomFeed, type MatchLink, type RoomFeed } from '../../../play/room-feed.ts';
import { outfit } from '../../../profile/wardrobe.ts';
import type { RoomGame } from '../../../protocol/room-games.ts';
import { seatsOfMember, type Match } from '../../../protocol/state.ts';
import { nameOfPlayer } from '../../night/line-up.ts';
import type { Playable } from '../../runner/playable.ts';
import { storedScores } from '../../runner/stored-scores.ts';
import type { OpenRoom } from '../open-room.ts';
import { createHoldBack } from './unconfirmed-events.ts';

/** Milliseconds of play time. A frame that moves further has skipped a part of the game, as after a hidden tab. */
const LEAP = 1000;

export interface LiveSetup {
  room: Pick<OpenRoom, 'attach' | 'member' | 'controllerOf'>;
  match: Match;
  game: RoomGame;
  presentation: Presentation;
  /** Undefined for a game that is never drawn from a guess. */
  live?: Live;
  /** A solo game for a shared board, which sets records as one on this device does. */
  isRanked?: boolean;
}

interface Listener {
  stepped(this: void, time: number): void;
  /** The game has moved on unseen, so what the view remembers is out of date. */
  leapt(this: void): void;
}

export interface LiveAttempt extends Playable {
  readonly feed: RoomFeed;
  /** Tells the server that this page is ready to draw the game. */
  attach(): void;
}

function withStepsHeard(game: RoomGame, stepped: Listener['stepped']): RoomGame {
  return {
    ...game,
    start(...setup) {
      const simulation = game.start(...setup);
      return {
        ...simulation,
        step(actions, time) {
          const events = simulation.step(actions, time);
          stepped(time);
          return events;
        },
      };
    },
  };
}

/** The same feed, with the frames that a view of a guess needs. */
function forGuessing(feed: RoomFeed, needsConfirming: (event: unknown) => boolean, leapt: Listener['leapt']): RoomFeed {
  const holdBack = createHoldBack(feed, needsConfirming);
  function frame(now: number): Advance {
    const before = feed.time;
    const advance = holdBack(feed.frame(now));
    if (feed.time - before > LEAP) leapt();
    return advance;
  }
  // By its prototype, since a copy would freeze the getters.
  return Object.assign(Object.create(feed) as RoomFeed, { frame });
}

/** This device's part in a game that a server runs. */
export function createLiveAttempt(
  { room, match, game, presentation, live, isRanked = false }: LiveSetup,
  listener: Listener,
): LiveAttempt {
  const { id, options, players } = match;
  const localSeats = seatsOfMember(players, room.member.peek());
  let link: MatchLink | undefined;
  let receive: (bytes: Uint8Array) => void;
  const roomFeed = createRoomFeed({
    game: live ? withStepsHeard(game, listener.stepped) : game,
    match,
    localSeats,
    attach(given) {
      receive = given;
      return { transmit: (bytes) => link?.transmit(bytes), close: () => link?.close() };
    },
  });
  const feed: RoomFeed = live
    ? forGuessing(roomFeed, (event) => live.needsConfirming(event, play), listener.leapt)
    : roomFeed;
  const controllerOf = (seat: number) => (localSeats.includes(seat) ? room.controllerOf(players[seat].id) : undefined);
  const controls = localSeats.length > 0 ? presentation.controls(options, localSeats.length) : [];
  const bound = computed(() => bindControls(controls, localSeats.map(controllerOf)));

  const play: Play = {
    simulation: feed.simulation,
    options,
    seats: players.map(({ seat }) => seat),
    shown: localSeats,
    own: localSeats.at(0),
    you: localSeats.length === 1 ? localSeats[0] : undefined,
    outfit: outfit(),
    seed: match.seed ?? 0,
    watching: localSeats.length === 0,
    isLive: true,
    speed: 100,
    nameOf: (seat) => nameOfPlayer(players[seat]),
    controllerOf,
    isRanked: () => isRanked,
    send: (command, stamp) => feed.send(command, stamp),
    setSpeed: (speed) => feed.setSpeed(speed),
    ...(isRanked ? storedScores(game, 100, game.board(options)) : { best: () => undefined, history: () => [] }),
  };

  return {
    id,
    play,
    feed,
    get controls() {
      return bound.value;
    },
    attach: () => void (link = room.attach(id, receive)),
  };
}
