// What the server tells one page, besides the room's state and a game's bytes. It sends ids, which the page puts into words.
import type { Emote } from './requests.ts';

/** The types of Colyseus message: requests and notices, and the bytes of a game. */
export const Channel = { room: 0, game: 1 } as const;

/** Milliseconds between the server's pings. */
export const PING_EVERY = 2000;

/** Milliseconds for which a member keeps their place while their link is down. */
export const GRACE = 3 * 60_000;

/** The WebSocket close code with which the server says goodbye. The reason is an `Exclusion`. */
export const FAREWELL = 4400;

export const EXCLUSIONS = [
  /** No room has that code, or has it any more. */
  'closed',
  'locked',
  /** Every seat and every watcher's place is taken. */
  'full',
  'removed',
  /** The same member has opened the room in another tab. */
  'replaced',
  /** The page's `VERSION` is not the server's. */
  'outdated',
  /** The server is stopping. */
  'shutdown',
  /** The server has all the rooms that it may. */
  'serverFull',
  /** So has this address. */
  'tooManyRooms',
  'tooManyTries',
  /** The page is of a site that the server does not serve. */
  'origin',
  /** A ranked room needs the token of a player who is not banned. */
  'unknownPlayer',
  'banned',
  'malformed',
  'flood',
  /** Nothing has happened in the room for a long time. */
  'idle',
  /** Something failed on the server. */
  'fault',
] as const;

/** Why a page is not let into a room, or is put out of it. */
export type Exclusion = (typeof EXCLUSIONS)[number];

export const isExclusion = (text: unknown): text is Exclusion => EXCLUSIONS.some((known) => known === text);

/** Why a request was turned down. The page stays in the room. */
export type Denial =
  | 'malformed'
  | 'notHost'
  | 'notYours'
  | 'notNow'
  | 'noSeat'
  | 'taken'
  | 'noPlayers'
  | 'badTrack'
  | 'tooFast';

export type Notice =
  /** The first of each connection. */
  | { kind: 'welcome'; member: string }
  | { kind: 'ping'; sent: number }
  | { kind: 'emote'; member: string; emote: Emote }
  | { kind: 'denied'; reason: Denial }
  /** A finished game, packed as in a link. It comes again on each return, until the page says that it has it. */
  | { kind: 'run'; match: string; packed: string; seats: readonly number[]; names: readonly string[] };
