import type { Seating } from '../../common/seating.ts';
import type { Seat, Phrase } from '../../contract.ts';
import type { RaceResult, RallyResult } from './results/result.ts';
import { createTally } from './results/tally.ts';
import { emptyHands } from './world/input.ts';
import type { RaceWorld } from './world/race-world.ts';

/**
 * `waiting` holds the karts on the grid until their drivers are ready. `changeover` is between a race's heats, and
 * `standings` between a cup's races. In both the karts drive on.
 */
export type Phase = 'waiting' | 'racing' | 'changeover' | 'standings' | 'over';

/** What outlasts a race. Each list but `races` and `heats` is by seat. */
export const createGameState = (seats: readonly Seat[]) => ({
  phase: 'racing' as Phase,
  /** Milliseconds since the phase began. */
  phaseTime: 0,
  /** The races that are over. */
  races: [] as RaceResult[],
  /** Those of the next race's heats that are over. */
  heats: [] as RaceResult[],
  hands: seats.map(emptyHands),
  tallies: seats.map(createTally),
  /** Who has asked for this phase to end. */
  isReady: seats.map(() => false),
  hasGivenUp: seats.map(() => false),
  /** On this race's clock. */
  handedOverAt: seats.map(() => 0),
  /** What was wrong with the first action that no page could have sent. */
  fault: undefined as Phrase | undefined,
  result: undefined as RallyResult | undefined,
});

/** One go at any mode: a race, or a cup's row of them. */
export interface RallyGame {
  race: RaceWorld;
  state: ReturnType<typeof createGameState>;
  seating: Seating;
  /** The key of each race's track. */
  tracks: readonly string[];
  /** For each race, the seats of each of its heats. */
  draws: readonly (readonly (readonly number[])[])[];
}

/** Whether there were people, and all of them have given up. */
export function isAbandoned({ race: { seats }, state: { hasGivenUp } }: RallyGame): boolean {
  return hasGivenUp.includes(true) && seats.every(({ computer }, seat) => computer || hasGivenUp[seat]);
}

export function enterPhase({ state }: RallyGame, phase: Phase) {
  Object.assign(state, { phase, phaseTime: 0 });
  state.isReady.fill(false);
}

/** The heats of the race that is on, or else of the last. */
export const heatsOf = ({ draws, state: { races, phase } }: RallyGame) =>
  draws[races.length - Number(phase === 'standings' || phase === 'over')];

/** Whether another heat of this race follows the one on the track. */
export const isHeatToCome = (game: RallyGame) =>
  game.state.phase === 'changeover' ||
  (['waiting', 'racing'].includes(game.state.phase) && game.state.heats.length + 1 < heatsOf(game).length);
