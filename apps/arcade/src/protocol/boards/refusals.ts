import * as v from 'valibot';

/** Why the boards refuse a request. A page words the code in its own language. */
export const BOARD_REFUSALS = [
  // Any request.
  'malformed',
  'origin',
  'notFound',
  'method',
  /** No token, or one whose player has been deleted or has moved to another device. */
  'unknownPlayer',
  'banned',
  'tooManyTries',
  /** Too many runs are waiting to be replayed. */
  'busy',
  /** The database is away or its disk is full. */
  'unavailable',

  // A player's or a group's name.
  'nameEmpty',
  'nameTooLong',
  'nameNotAllowed',

  /** No group has that code, or a code to move by is wrong, used or too old. */
  'unknownCode',
  'notMember',
  'groupFull',
  'tooManyGroups',

  // A run.
  'unreadable',
  'tooLarge',
  /** Its game and options have no shared board. */
  'noBoard',
  /** Its board is entered only by a ranked game. */
  'rankedOnly',
  /** It was played under earlier rules, or on a track that has changed. */
  'olderRules',
  'newerRules',
  'slowed',
  /** The replay gives another result, or no page could have logged it. */
  'notConfirmed',
  'unfinished',
  /** A demo, the autopilot's play, or a game that was handed over to the computer. */
  'computerPlayed',
  'unusualSeats',
  /** Another player sent this drive first. */
  'copied',
  /** The operator has taken this drive off its board. */
  'removed',
  /** It is not that date's daily round. */
  'wrongRound',
  /** That date has not begun anywhere, or is too long ago. */
  'wrongDate',
  /** Another try at that round was sent first. */
  'notFirstTry',

  // A track for the gallery.
  'badTrack',
  /** The player has no time on its board. */
  'notFinished',
  /** Another player has published a track with this driving. */
  'notMaker',
  'trackRemoved',
  'tooManyTracks',
  'galleryFull',
] as const;
export type BoardRefusal = (typeof BOARD_REFUSALS)[number];

/** The body of every answer from 400 up. `message` is English. A newer server may have more codes. */
export const RefusalAnswer = v.object({ code: v.string(), message: v.string() });

/** Whether the same request may succeed later: after `Retry-After` seconds, if the answer has that header. */
export const isWorthRetrying = (status: number) => status === 408 || status === 429 || status >= 500;
