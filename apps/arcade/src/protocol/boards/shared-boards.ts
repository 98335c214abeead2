import type { Measure, Options, SharedBoardSpec } from '../../games/contract.ts';
import { customTrackOf, type Game } from '../../games/game.ts';
import { GAMES, TRACK_GAME } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';

export interface SharedBoard extends Pick<SharedBoardSpec, 'options' | 'enteredBy'> {
  /** Its path after `/api/boards/`, such as `rally/trial/red-canyon`. */
  id: string;
  game: Game;
  /** `game.describeMeasure` names the board by its key. */
  measure: Measure;
  /** Today's rules version, and then the track's revision if it has one: `2.1`. Each edition is ranked apart. */
  edition: string;
  /** Only on the board of a player's track. It stands in `options` too, until a page has found the track's code. */
  trackKey?: string;
}

function boardOf(game: Game, { key, options, enteredBy, revision }: SharedBoardSpec, trackKey?: string): SharedBoard {
  return {
    id: `${game.id}/${key}`,
    game,
    options: trackKey ? { ...options, track: trackKey } : options,
    enteredBy,
    measure: game.board({ ...completeOptions(game, options), ...(trackKey && { track: trackKey }) })!,
    edition: [game.rulesVersion, revision ?? []].flat().join('.'),
    trackKey,
  };
}

/** All but those of players' tracks. */
export const SHARED_BOARDS: readonly SharedBoard[] = GAMES.flatMap((game) =>
  (game.sharedBoards ?? []).map((spec) => boardOf(game, spec)),
);

/** Every player's track has one. Undefined if the key is no such track's. */
export function boardOfTrack(key: string): SharedBoard | undefined {
  const spec = TRACK_GAME.customTracks!.boardOf(key);
  return spec && boardOf(TRACK_GAME, spec, key);
}

export const findBoard = (id: string) =>
  [...SHARED_BOARDS, boardOfTrack(id.split('/').at(-1)!)].find((board) => board?.id === id);

/** The board that a game with these options, all filled in, plays for. */
export function boardPlayedFor(gameId: string, options: Options) {
  const track = gameId === TRACK_GAME.id && customTrackOf(TRACK_GAME, options);
  if (track) return [boardOfTrack(track.key)].find((board) => board?.measure.key === TRACK_GAME.board(options)?.key);
  return SHARED_BOARDS.find(
    (board) =>
      board.game.id === gameId && Object.entries(board.options).every(([key, value]) => options[key] === value),
  );
}
