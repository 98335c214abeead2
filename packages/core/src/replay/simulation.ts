import { check } from '../check.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import type { Action } from './action.ts';

/** One game in progress. Given the same actions in the same steps, it must always end the same way. */
export interface Simulation<Event = unknown, Result = unknown> {
  /** Runs the fixed step that ends at play time `time`, and returns what happened in it. */
  step(actions: readonly Action[], time: number): readonly Event[];
  /** Plain JSON data once the game is over; until then, undefined. */
  result(): Result | undefined;
  /** Copies of all that `step` and `result` depend on. Saves, timelines and rollback need them. */
  snapshots?: Snapshots;
}

export function snapshotsOf({ snapshots }: Simulation): Snapshots {
  check(snapshots !== undefined, "the simulation's snapshots", 'given', snapshots);
  return snapshots;
}
