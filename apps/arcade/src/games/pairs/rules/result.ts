import type { ScoreLine } from './tuning.ts';

export interface SeatResult {
  pairs: number;
  misses: number;
  /** Misses in which the first card's twin had already been shown. */
  avoidable: number;
  peeks: number;
  bestStreak: number;
}

export interface PairsResult {
  /** The sum of the breakdown. Versus has neither: its seats count pairs. */
  score: number;
  breakdown: { line: ScoreLine; points: number }[];
  moves: number;
  /** Milliseconds from the first flip to the last match, or to closing time. */
  time: number;
  seats: SeatResult[];
  /** Only there if the table closed before it was cleared. */
  closed?: true;
}

/** The seats with the most pairs: more than one in a tie. */
export function leadersOf({ seats }: PairsResult): number[] {
  const most = Math.max(...seats.map(({ pairs }) => pairs));
  return seats.flatMap(({ pairs }, seat) => (pairs === most ? [seat] : []));
}
