import type { Line } from './numbers.ts';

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
  breakdown: { line: Line; points: number }[];
  moves: number;
  /** Milliseconds from the first flip to the last match, or to closing time. */
  time: number;
  seats: SeatResult[];
  /** Only there if the table closed before it was cleared. */
  closed?: true;
}
