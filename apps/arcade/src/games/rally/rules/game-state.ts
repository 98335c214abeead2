import type { Seating } from '../../common/seating.ts';
import type { Seat, Phrase } from '../../contract.ts';
import { CUP_TRACKS } from '../tracks/index.ts';
import type { RaceResult, RallyResult } from './results/result.ts';
import { createTally } from './results/tally.ts';
import { emptyHands } from './world/input.ts';
import { TIME_LIMITS } from './world/lengths.ts';
import type { RallyOptions } from './world/options.ts';
import type { RaceWorld } from './world/race-world.ts';

/** What outlasts a race. Each list but `races` is by seat. */
export const createGameState = (seats: readonly Seat[]) => ({
  /** `standings` is between a cup's races. The karts drive on meanwhile. */
  phase: 'racing' as 'racing' | 'standings' | 'over',
  /** The race time at which the standings began. */
  standingsSince: 0,
  /** The races that are over. */
  races: [] as RaceResult[],
  hands: seats.map(emptyHands),
  tallies: seats.map(createTally),
  /** Who has asked for the next race. */
  isReady: seats.map(() => false),
  hasGivenUp: seats.map(() => false),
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
}

export const tracksOf = ({ mode, track }: RallyOptions) =>
  mode === 'cup' ? CUP_TRACKS.map(({ key }) => key) : [track];

/** Whether there were people, and all of them have given up. */
export function isAbandoned({ race: { seats }, state: { hasGivenUp } }: RallyGame): boolean {
  return hasGivenUp.includes(true) && seats.every(({ computer }, seat) => computer || hasGivenUp[seat]);
}

/** Milliseconds until a cup's standings give way to its next race. */
export function nextRaceIn(game: RallyGame): number {
  const { race, state, seating } = game;
  const present = [...race.seats.keys()].filter((seat) => !seating.isComputer[seat] && !state.hasGivenUp[seat]);
  if (isAbandoned(game) || (present.length > 0 && present.every((seat) => state.isReady[seat]))) return 0;
  if (race.switches.noTimeLimits) return Infinity;
  return state.standingsSince + TIME_LIMITS[present.length > 0 ? 'standings' : 'unattendedStandings'] - race.state.time;
}
