// What the OpenAPI file says of each route, besides the shapes that the contract gives.
import type { BoardRouteName } from '@sundown/arcade/headless';
import type { Refused } from '../../http/refusal.ts';

export type Code = Refused['code'];

const NAME: Code[] = ['nameEmpty', 'nameTooLong', 'nameNotAllowed'];
const MEMBER: Code[] = ['unknownCode', 'notMember', 'banned'];
const RUN: Code[] = [
  'banned',
  'busy',
  'unreadable',
  'tooLarge',
  'noBoard',
  'olderRules',
  'newerRules',
  'slowed',
  'notConfirmed',
  'unfinished',
  'computerPlayed',
  'unusualSeats',
];

/** A summary, and then the refusals that are the route's own. */
export const OPERATIONS: Record<BoardRouteName, [string, ...Code[]]> = {
  createPlayer: ['Makes a player, and tells their token once.', ...NAME],
  createMoveCode: ['Gives a one-time code that moves the player to another device. It voids the last.'],
  movePlayer: ['Trades a code for a new token. The old token works until the new one is first used.', 'unknownCode'],
  getMe: ['The player and their groups.'],
  renameMe: ['Renames the player, on every board.', 'banned', ...NAME],
  deleteMe: ['Deletes all that is held of the player.'],
  getMyData: ['All that is held of the player.'],
  getNews: ['Who in the player’s groups has beaten them since they last looked.'],
  markNewsSeen: ['Says that the news has been seen, up to its `until`.'],
  sendRun: ['Replays a time trial and enters it. It is safe to repeat.', ...RUN, 'rankedOnly', 'copied', 'removed'],
  sendDailyTry: [
    'Replays a first try at a daily round, and keeps its score. It is safe to repeat.',
    ...RUN,
    'wrongRound',
    'wrongDate',
    'notFirstTry',
  ],
  listBoards: ['Every board, with its editions.'],
  getBoard: ['A page of a board.', 'notFound', ...MEMBER],
  getEntry: ['One entry.', 'notFound'],
  getEntryRun: ['An entry’s run, to watch or race. It may be cached.', 'notFound'],
  reportEntry: ['Reports an entry to the operator.', 'notFound', 'banned'],
  createGroup: ['Makes a group, with the player in it.', 'banned', 'tooManyGroups', ...NAME],
  getGroup: ['A group’s name and size, and for a member who is in it.', 'unknownCode'],
  joinGroup: ['Joins a group.', 'unknownCode', 'banned', 'groupFull', 'tooManyGroups'],
  leaveGroup: ['Leaves a group, which ends with its last member.'],
  getDailyTable: ['The group’s first tries at a week’s daily rounds.', ...MEMBER],
  getGallery: ['A page of the published tracks.'],
  getTrack: ['A player’s track that has a board, published or not.', 'notFound'],
  publishTrack: [
    'Puts a track that the player has a time on in the gallery, or changes its name and look there.',
    'banned',
    'busy',
    'badTrack',
    'nameEmpty',
    'nameNotAllowed',
    'notFinished',
    'notMaker',
    'trackRemoved',
    'tooManyTracks',
    'galleryFull',
  ],
  unpublishTrack: ['Takes the player’s track out of the gallery. Its board stays.', 'notMaker'],
  reportTrack: ['Reports a published track to the operator.', 'notFound', 'banned'],
};

/** The parts of paths and queries. */
export const PARAMETERS: Record<string, string> = {
  board: 'Such as `rally/trial/red-canyon`. Its slashes may be escaped or not.',
  entry: 'An entry’s id.',
  track: 'A player’s track’s key: `custom-` and the 32 hex digits of its driving hash.',
  order: '`newest`, unless given. `played` goes by how many have a time on it, and `mine` needs a token.',
  skip: 'How many tracks to pass over.',
  code: 'A group’s code.',
  date: 'The player’s own date, such as `2026-03-10`. For a table, any date in its week: by default today in UTC.',
  period: '`all`, unless given. A week begins on Monday at 00:00 UTC.',
  group: 'A group’s code, for its members alone. The token must be a member’s.',
  edition: 'The rules version and the track’s revision. Today’s, unless given.',
  limit: '20, unless given.',
  page: 'The `next` or `previous` of an earlier answer.',
  around: 'The page with the token’s entry in its middle.',
  above: 'The entries that beat this score by least.',
};
