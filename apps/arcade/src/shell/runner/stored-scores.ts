import type { Measure } from '../../games/contract.ts';
import type { Game } from '../../games/game.ts';
import type { Play } from '../../games/presentation.ts';
import { boardKey } from '../../profile/model/records.ts';
import { profile } from '../../profile/storage/store.ts';

export const recordOn = (game: Game, measure: Measure, speed: number) =>
  profile.peek().boards[boardKey(game, measure, speed)]?.entries.at(0);

/** What a view may know of the player's earlier games. Without a `board` it has no history. */
export const storedScores = (game: Game, speed: number, board?: Measure): Pick<Play, 'best' | 'history'> => ({
  best: (measure) => recordOn(game, measure, speed)?.score,
  history: () => (board ? profile.peek().history.filter((entry) => entry.board === boardKey(game, board, speed)) : []),
});
