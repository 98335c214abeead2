import { computed } from '@preact/signals';
import type { Play, Presentation } from '../../../games/presentation.ts';
import { bindControls } from '../../../input/bind.ts';
import { t } from '../../../messages/common.ts';
import { createRoomFeed, type MatchLink, type RoomFeed } from '../../../play/room-feed.ts';
import { outfit } from '../../../profile/wardrobe.ts';
import type { RoomGame } from '../../../protocol/room-games.ts';
import { seatsOfMember, type Match, type RoomPlayer } from '../../../protocol/state.ts';
import type { Playable } from '../../runner/playable.ts';
import type { OpenRoom } from '../open-room.ts';

export interface LiveSetup {
  room: Pick<OpenRoom, 'attach' | 'member' | 'controllerOf'>;
  match: Match;
  game: RoomGame;
  presentation: Presentation;
}

export interface LiveAttempt extends Playable {
  readonly feed: RoomFeed;
  /** Tells the server that this page is ready to draw the game. */
  attach(): void;
}

export const nameOfPlayer = ({ name, seat }: RoomPlayer) => name || t(`character.${seat.character}`);

/** This device's part in a game that a server runs. */
export function createLiveAttempt({ room, match, game, presentation }: LiveSetup): LiveAttempt {
  const { id, options, players } = match;
  const localSeats = seatsOfMember(players, room.member.peek());
  let link: MatchLink | undefined;
  let receive: (bytes: Uint8Array) => void;
  const feed = createRoomFeed({
    game,
    match,
    localSeats,
    attach(given) {
      receive = given;
      return { transmit: (bytes) => link?.transmit(bytes), close: () => link?.close() };
    },
  });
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
    isRanked: () => false,
    rival: undefined,
    send: (command, stamp) => feed.send(command, stamp),
    setSpeed: (speed) => feed.setSpeed(speed),
    best: () => undefined,
    history: () => [],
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
