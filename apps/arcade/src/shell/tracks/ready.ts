import type { Options } from '../../games/contract.ts';
import { customTrackOf, type Game } from '../../games/game.ts';
import { inSlices } from '../../runs/judging/in-slices.ts';

/** If these options are for a player's track, checks it and works out its medals. Refuses one that can't be raced. */
export async function readyTrack(game: Game, options: Options, signal?: AbortSignal) {
  if (customTrackOf(game, options))
    await inSlices((await game.customTracks!.load()).timeMedals(options.track), { signal });
}
