import type { Entrant } from './roster.ts';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** One kart's race. Times are whole milliseconds. */
export interface Finisher extends Entrant {
  /** Equal times share a place. */
  place: number;
  /** Null for a player who did not finish. */
  time: number | null;
  /** The laps completed. */
  laps: number[];
}

export interface RaceResult {
  track: string;
  revision: number;
  /** Fastest first. */
  rows: Finisher[];
}

export interface CupRow extends Entrant {
  place: number;
  points: number;
  /** The points from the latest race. */
  gained: number;
  /** Of all races together, which breaks a tie in points. Null after a race not finished. */
  time: number | null;
}

/** What the first player did, over all races. */
export interface Tally {
  drifts: number;
  topDrifts: number;
  tricks: number;
  startBoosts: number;
  lassoHits: number;
  /** Rivals spun out by its dynamite. */
  knockouts: number;
  catches: number;
  blocks: number;
  spins: number;
  wallHits: number;
  rescues: number;
}

export interface TrialResult {
  /** Encoded: `ghostOf` reads it. */
  ghost: string;
  /** The race time at every gate, the finish last. */
  splits: number[];
  medal: Medal | null;
}

export interface RallyResult {
  /** One, or in a cup one for each track. */
  races: RaceResult[];
  /** A cup's final standings, best first. */
  cup?: CupRow[];
  /** Of a time trial that was finished. */
  trial?: TrialResult;
  tally: Tally;
}
