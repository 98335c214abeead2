// A room as every page in it sees it.
import type { Options } from '../games/contract.ts';
import type { Fixture, LENGTHS, Night, NightPlayer } from '../night/night.ts';
import type { Ranking } from './boards/answers.ts';

export const MOST_WATCHERS = 20;
/** The most people who can share one device and its connection. */
export const MOST_AT_A_DEVICE = 2;

/** One device in the room. One that has no player watches. */
export interface Member {
  id: string;
  /** Empty for a screen that only came to watch. */
  name: string;
}

export interface RoomPlayer extends NightPlayer {
  /** The id of their device. Absent for a computer. */
  member?: string;
}

/** How a room's night chooses its games. Nobody picks them by hand, as at one screen. */
export const ROOM_CHOOSERS = ['drawn', 'voted'] as const;

/** What Start starts. */
export type Programme =
  | { kind: 'game'; game: string; options: Options }
  /** The game with the most votes. */
  | { kind: 'vote' }
  | { kind: 'night'; minutes: (typeof LENGTHS)[number]; chooser: (typeof ROOM_CHOOSERS)[number] };

/** One game that the room plays. */
export interface Match extends Fixture {
  id: string;
  /** In seat order, as the roster stood when it was set up. */
  players: readonly RoomPlayer[];
  /** Absent if the game is refereed. */
  seed?: number;
}

/**
 * A single game goes from `gathering` through `briefing` and `playing`, and back. A night goes round `voting`, `briefing`,
 * `playing` and `standings`, and is back in `gathering` once it has a champion.
 */
export type Phase = 'gathering' | 'voting' | 'briefing' | 'playing' | 'standings';

export interface RoomState {
  code: string;
  /** Strangers met in it. It has no host, and starts by itself. */
  isQuick: boolean;
  isLocked: boolean;
  /** A member's id. */
  host?: string;
  /** In their order of arrival. */
  members: readonly Member[];
  /** Each member's round trip in milliseconds, by id. Null while their link is down. */
  links: Readonly<Record<string, number | null>>;
  /** The seats of the next game. */
  players: readonly RoomPlayer[];
  /** The ids of the players who are ready. */
  ready: readonly string[];
  /** In a briefing, the ids of the members whose pages have loaded the game. */
  loaded?: readonly string[];
  /** The id of a game, by player's id. */
  votes: Readonly<Record<string, string>>;
  programme: Programme;
  phase: Phase;
  /** Seconds until the phase ends by itself, if it will. */
  countdown?: number;
  /** What a night's players are voting on. */
  ballot?: readonly Fixture[];
  /** In `briefing` and `playing` the present game, and otherwise the last one, if it was finished. */
  match?: Match;
  /** The night that is on, or that has just ended. */
  night?: Night;
  /** In a ranked room, the id of the board that it plays for. */
  board?: string;
  /** What has become of `match` on that board, once it has ended. */
  ranking?: Ranking;
  /** The server is stopping: the room closes after this game, and in this many seconds at the latest. */
  closesIn?: number;
}

/** The indices of a member's players. */
export const seatsOfMember = (players: readonly RoomPlayer[], member: string) =>
  players.flatMap((player, seat) => (player.member === member ? seat : []));
