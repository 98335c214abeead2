import type { Options, Seat } from './contract.ts';

/** How many may sit down. */
export interface SeatLimits {
  seats: number;
  people: { fewest: number; most: number };
  /** `fewest` is the number that can't be removed. A person who joins may still take the seat of one. */
  computers: { fewest: number; most: number };
}

/** How a setup's seat picker stands in for the options that say who plays. */
export interface SeatPickerSpec<O extends Options = Options> {
  /** The keys of the rows that it replaces. */
  rows: readonly string[];
  /** Undefined in a mode that has no picker. It shows the first seats, but no computers if their `most` is 0. */
  limits(options: O): SeatLimits | undefined;
  /** The options that give these seats, but for their characters. */
  optionsFor(seats: readonly Seat[], options: O): Options;
  /**
   * The options that hold the first seats' own choice, such as their karts. The first also names the key of
   * `Seat.choices`, and holds for any later seat that has made none.
   */
  choiceRows?: readonly string[];
}
