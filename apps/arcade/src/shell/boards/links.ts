import { completeOptions } from '../../games/options.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { hashOf } from '../routing/routes.ts';

export const linkToBoard = (id: string) => `#/boards/${id}`;

export const linkToGroup = (code: string) => `#/group/${code}`;

export const linkToWatch = (entry: string) => `#/entry/${encodeURIComponent(entry)}`;

/** To a game that counts for the board. Where it has ghosts, that entry's is raced. */
export const linkToPlay = ({ id, game, options, enteredBy }: SharedBoard, entry?: string) =>
  enteredBy === 'rankedGame'
    ? `#/ranked/${id}`
    : hashOf({ game, options: completeOptions(game, options), ghosts: entry ? [entry, 'best'] : undefined });
