import type { Game, LoadedGame } from '../../games/game.ts';
import type { Options } from '../../games/contract.ts';
import type { Presentation } from '../../games/presentation.ts';
import { isBegun, savedGames, type SavedGame } from '../../profile/saves/saved-games.ts';
import type { Challenge } from '../../profile/saves/attempt-info.ts';
import type { PlayerRun } from '../../runs/run.ts';

/** What is to be played, and by whom. */
export interface Plan {
  game: Game;
  options: Options;
  /** Undefined for a new one each time. */
  seed?: number;
  /** The computer plays. */
  demo?: boolean;
  /** A run to watch. */
  replay?: PlayerRun;
  challenge?: Challenge;
  /** The date whose daily challenge this is. */
  daily?: string;
}

export type LoadedPlan = Plan & { game: LoadedGame; presentation: Presentation };

export const hasFixedOptions = ({ replay, challenge, daily }: Plan) => Boolean(replay ?? challenge ?? daily);

export const isSameSetup = (a: Options, b: Options) => Object.keys(a).every((key) => a[key] === b[key]);

/** Whether a new game of this plan takes the saved one's place. */
export function isSameSlot(plan: Plan, { options, seed, info }: SavedGame): boolean {
  const givenSeed = (info.isSeedGiven ?? !info.ranked) ? seed : undefined;
  const isSameKind = info.daily === plan.daily && !info.challenge === !plan.challenge;
  return isSameKind && givenSeed === plan.seed && isSameSetup(options, plan.options);
}

/** The games that this plan's setup offers to continue: that of its own slot first, then the latest. */
export function savedFor(plan: Plan): SavedGame[] {
  if (plan.demo || plan.replay) return [];
  const isOffered = (saved: SavedGame) => (plan.daily ? saved.info.daily : !plan.challenge || isSameSlot(plan, saved));
  const rank = (saved: SavedGame) => 2 * Number(isBegun(saved)) + Number(isSameSlot(plan, saved));
  return savedGames(plan.game)
    .filter(isOffered)
    .sort((a, b) => rank(b) - rank(a));
}
