import type { Measure, Options, SharedBoardSpec } from '../../games/contract.ts';
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';

export interface SharedBoard extends Pick<SharedBoardSpec, 'options' | 'enteredBy'> {
  /** Its path after `/api/boards/`, such as `rally/trial/red-canyon`. */
  id: string;
  game: Game;
  /** `game.describeMeasure` names the board by its key. */
  measure: Measure;
  /** Today's rules version, and then the track's revision if it has one: `2.1`. Each edition is ranked apart. */
  edition: string;
}

export const SHARED_BOARDS: readonly SharedBoard[] = GAMES.flatMap((game) =>
  (game.sharedBoards ?? []).map(({ key, options, enteredBy, revision }) => ({
    id: `${game.id}/${key}`,
    game,
    options,
    enteredBy,
    measure: game.board(completeOptions(game, options))!,
    edition: [game.rulesVersion, revision ?? []].flat().join('.'),
  })),
);

export const findBoard = (id: string) => SHARED_BOARDS.find((board) => board.id === id);

/** The board that a game with these options, all filled in, plays for. */
export const boardPlayedFor = (gameId: string, options: Options) =>
  SHARED_BOARDS.find(
    (board) =>
      board.game.id === gameId && Object.entries(board.options).every(([key, value]) => options[key] === value),
  );
