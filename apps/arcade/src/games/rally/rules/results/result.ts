import type { Entrant } from '../world/entrants.ts';

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** One kart's race. Times are whole milliseconds. */
export interface Finisher extends Entrant {
  /** Equal times share a place. */
  place: number;
  /** Null for a kart that did not finish. */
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

/** What one seat did over all races, without what a computer did in its place. */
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
  /** By seat. Read it with `tallyOf`, since a result of the first rules has only `tally`, the first seat's. */
  tallies?: Tally[];
  tally?: Tally;
}

export const tallyOf = ({ tallies, tally }: RallyResult, seat: number) => (tallies ?? [tally]).at(seat);

/** The rows that decide a game: a cup's standings, or else its one race. */
export const finalRows = ({ cup, races }: RallyResult): readonly (Finisher | CupRow)[] => cup ?? races[0].rows;

export const rowOf = <Row extends Entrant>(rows: readonly Row[], { character }: Pick<Entrant, 'character'>) =>
  rows.find((row) => row.character === character)!;
