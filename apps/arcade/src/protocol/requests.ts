// What a page sends. The server takes nothing that these schemas refuse.
import * as v from 'valibot';
import { CHARACTERS, LEVELS } from '../games/contract.ts';
import { HANDICAPS, LENGTHS } from '../night/night.ts';
import { cleanNickname } from '../runs/nickname.ts';
import { Count, Key, OptionValue, recordOf } from '../runs/validate.ts';
import { ROOM_CHOOSERS } from './state.ts';

export const EMOTES = ['howdy', 'yeehaw', 'laugh', 'wow', 'drat', 'wellPlayed'] as const;
export type Emote = (typeof EMOTES)[number];

const Name = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return cleanNickname(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

const Secret = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

/** The body of `POST /api/rooms`, which answers with a place to connect to. */
export const JoinRequest = v.object({
  version: v.string(),
  room: v.variant('kind', [
    v.object({ kind: v.picklist(['new', 'quick']) }),
    v.object({ kind: v.literal('code'), code: v.string() }),
    /** A new room of one, whose games the server enters on this board for the token's player. */
    v.object({ kind: v.literal('ranked'), board: v.string(), token: v.string() }),
  ]),
  /** Made up by the page. Whoever comes with a member's key is that member, and takes their place. */
  key: Secret,
  /** A key that another tab of this browser had. It counts only while that member's link is down. */
  formerKey: v.optional(Secret),
  name: Name,
  /** True if it wants no seat. */
  isWatcher: v.boolean(),
});
export type JoinRequest = v.InferOutput<typeof JoinRequest>;

const Programme = v.variant('kind', [
  v.object({ kind: v.literal('game'), game: Key, options: recordOf(OptionValue, 16) }),
  v.object({ kind: v.literal('vote') }),
  v.object({ kind: v.literal('night'), minutes: v.picklist(LENGTHS), chooser: v.picklist(ROOM_CHOOSERS) }),
]);

const request = <Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.object({ kind: v.literal(kind), ...fields });

/** `player` is the id of one of the sender's own players. The host may also name a computer, and unseat anyone. */
export const RoomRequest = v.variant('kind', [
  request('sit', { name: Name }),
  request('stand', { player: Key }),
  request('edit', {
    player: Key,
    name: v.optional(Name),
    character: v.optional(v.picklist(CHARACTERS)),
    choices: v.optional(recordOf(Key, 4)),
    level: v.optional(v.picklist(LEVELS)),
  }),
  request('ready', { player: Key, isReady: v.boolean() }),
  request('vote', { player: Key, game: Key }),
  request('emote', { emote: v.picklist(EMOTES) }),
  /** Readies the sender's players, and starts a countdown. The host's starts the game. */
  request('rematch', {}),
  request('leave', {}),

  // The host's.
  request('programme', { programme: Programme }),
  request('addComputer', {}),
  request('handicap', { player: Key, handicap: v.picklist(HANDICAPS) }),
  request('remove', { member: Key }),
  request('lock', { isLocked: v.boolean() }),
  request('start', {}),
  /** Calls off a countdown, a briefing or the rest of a night, but no game that another device is playing. */
  request('stop', {}),

  // The client's own.
  /** The page has loaded this match, and wants its bytes. */
  request('attach', { match: Key }),
  request('detach', {}),
  /** The page has this match's run. */
  request('gotRun', { match: Key }),
  request('pong', { sent: Count }),
]);
export type RoomRequest = v.InferOutput<typeof RoomRequest>;
