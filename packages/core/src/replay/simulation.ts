import type { Action } from './action.ts';

/** One game in progress. Given the same actions in the same steps, it must always end the same way. */
export interface Simulation<Event = unknown, Result = unknown> {
  /** Runs the fixed step that ends at play time `time`, and returns what happened in it. */
  step(actions: readonly Action[], time: number): readonly Event[];
  /** Plain JSON data once the game is over; until then, undefined. */
  result(): Result | undefined;
}
