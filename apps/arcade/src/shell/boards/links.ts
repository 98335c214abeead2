import { completeOptions } from '../../games/options.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { hashOf } from '../routing/routes.ts';

export const linkToBoard = (id: string) => `#/boards/${id}`;

export const linkToGroup = (code: string) => `#/group/${code}`;

export const linkToWatch = (entry: string) => `#/entry/${encodeURIComponent(entry)}`;

/** To a game that counts for the board. Where it has ghosts, that entry's is raced. */
export function linkToPlay({ id, game, options, enteredBy, trackKey }: SharedBoard, entry?: string) {
  if (enteredBy === 'rankedGame') return `#/ranked/${id}`;
  const { track: _track, ...others } = options;
  const ghosts = entry ? [entry, 'best'] : undefined;
  const hash = hashOf({ game, options: completeOptions(game, trackKey ? others : options), ghosts });
  // The track's page finds the code by its key.
  return trackKey ? hash.replace(game.id, `track/${trackKey}`) : hash;
}
