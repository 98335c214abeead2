import { seatsOf, type Game, type LoadedGame } from '../../games/game.ts';
import type { Options, Seat } from '../../games/contract.ts';
import type { Presentation } from '../../games/presentation.ts';
import type { Controller } from '../../input/controller.ts';
import type { Player } from '../../profile/saves/player.ts';
import { isBegun, savedGames, type SavedGame } from '../../profile/saves/saved-games.ts';
import type { Challenge } from '../../profile/saves/attempt-info.ts';
import type { PlayerRun } from '../../runs/run.ts';

/** Who sits where. */
export interface Party {
  seats: readonly Seat[];
  /** By seat; undefined for a computer. */
  players: readonly (Player | undefined)[];
}

/** What is to be played, and by whom. */
export interface Plan {
  game: Game;
  options: Options;
  /** Undefined for a new one each time. */
  seed?: number;
  /** The computer plays. */
  demo?: boolean;
  /** A test drive or a lesson. It starts at once, and nothing of it is saved or counted. */
  isTest?: boolean;
  /** A lesson's presentation, in place of the game's own. */
  lesson?: Presentation;
  /** Its setup is passed over. */
  startsAtOnce?: boolean;
  /** A run to watch. */
  replay?: PlayerRun;
  challenge?: Challenge;
  /** The ghosts that a link asks for, in place of the player's usual choice. */
  ghosts?: readonly string[];
  /** The date whose daily challenge this is. */
  daily?: string;
  /** In place of the seats that the options give, and the game's own keys. */
  party?: Party;
  /** The id of a games night's round. It sets no record, and only a plan with the same id is offered its save. */
  night?: string;
  /** Told of the result as soon as there is one, even if nobody stays to see it. */
  onResult?(this: void, result: object): void;
  /** Told when the person in a seat takes another controller in mid-game. */
  onController?(this: void, seat: number, controller: Controller): void;
}

export type LoadedPlan = Plan & { game: LoadedGame; presentation: Presentation };

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const hasFixedOptions = ({ replay, challenge, daily, night, isTest }: Plan) =>
  Boolean(replay ?? challenge ?? daily ?? night ?? isTest);

export const savedParty = (game: Game, saved: SavedGame): Party | undefined =>
  saved.info.players && { seats: seatsOf(game, saved), players: saved.info.players };

export const isSameSetup = (a: Options, b: Options) => Object.keys(a).every((key) => a[key] === b[key]);

/** Whether a new game of this plan takes the saved one's place. */
export function isSameSlot(plan: Plan, { options, seed, info }: SavedGame): boolean {
  if (plan.night ?? info.night) return plan.night === info.night;
  const givenSeed = (info.isSeedGiven ?? !info.ranked) ? seed : undefined;
  const isSameKind = info.daily === plan.daily && !info.challenge === !plan.challenge;
  return isSameKind && givenSeed === plan.seed && isSameSetup(options, plan.options);
}

/** The games that this plan's setup offers to continue: that of its own slot first, then the latest. */
export function savedFor(plan: Plan): SavedGame[] {
  if (plan.demo || plan.replay || plan.isTest) return [];
  const isOffered = (saved: SavedGame) => (plan.daily ? saved.info.daily : !plan.challenge || isSameSlot(plan, saved));
  const rank = (saved: SavedGame) => 2 * Number(isBegun(saved)) + Number(isSameSlot(plan, saved));
  return savedGames(plan.game)
    .filter((saved) => saved.info.night === plan.night && isOffered(saved))
    .sort((a, b) => rank(b) - rank(a));
}
