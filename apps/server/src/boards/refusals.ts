import type { BoardRefusal } from '@sundown/arcade/headless';

/** Rooms have these too, so http/refusal.ts words them. */
type Shared = 'malformed' | 'origin' | 'notFound' | 'method' | 'tooManyTries' | 'unavailable';

/** Each code's status and English. Sending the same again can help only after a 429 or a 503. */
export const REFUSALS_OF_BOARDS = {
  unknownPlayer: [401, 'No player has that token.'],
  banned: [403, 'This player is banned from the boards.'],
  busy: [503, 'Too many runs are waiting to be replayed. Send it again shortly.'],

  nameEmpty: [422, 'The name has nothing that can be seen.'],
  nameTooLong: [422, 'The name is too long.'],
  nameNotAllowed: [422, 'That name is not allowed here.'],

  unknownCode: [404, 'That code is wrong, or is no longer in use.'],
  notMember: [403, 'This is for the group’s members only.'],
  groupFull: [409, 'The group has all the members that it may.'],
  tooManyGroups: [409, 'This player is in all the groups that they may be.'],

  unreadable: [400, 'The body is not a run.'],
  tooLarge: [413, 'The run is too large.'],
  noBoard: [422, 'That game has no shared board with those options.'],
  rankedOnly: [422, 'That board is entered only by a ranked game, which the server referees.'],
  olderRules: [422, 'The run was played under earlier rules, or on a track that has changed.'],
  newerRules: [422, 'The run is from a newer release than this server.'],
  slowed: [422, 'The run was played at a slower game speed.'],
  notConfirmed: [422, 'The replay does not confirm the run.'],
  unfinished: [422, 'The run has no score, as it was not finished.'],
  computerPlayed: [422, 'The computer played this run, or a part of it.'],
  unusualSeats: [422, 'The run has other seats than its options give.'],
  copied: [409, 'Another player sent this drive first.'],
  removed: [409, 'This drive was sent before and is on no board now. It can’t be entered again.'],
  wrongRound: [422, 'The run is not that date’s daily round.'],
  wrongDate: [422, 'That date has not begun anywhere, or is too long ago.'],
  notFirstTry: [409, 'Another try at that round was sent first.'],

  badTrack: [422, 'The code is damaged, or its track can’t be raced.'],
  notFinished: [409, 'Send a time trial of the track first.'],
  notMaker: [403, 'Another player has published this track.'],
  trackRemoved: [409, 'The operator has taken this track out of the gallery.'],
  tooManyTracks: [409, 'This player has published all the tracks that they may.'],
  galleryFull: [409, 'The gallery has all the tracks that it may.'],
} as const satisfies Record<Exclude<BoardRefusal, Shared>, readonly [number, string]>;
