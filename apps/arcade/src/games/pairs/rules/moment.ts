import type { Action } from '@sundown/core';
import type { PairsEvent } from './events.ts';
import type { Line } from './numbers.ts';
import type { Table } from './table.ts';

/** One pass through the systems. A step stops for each of its actions, at the action's own time, and at its end. */
export interface Moment {
  /** When it happened: before `table.now` if a press came late or a computer picked inside the step. */
  at: number;
  /** How far the timers move in it. */
  elapsed: number;
  /** How far `table.settled` moves in it. */
  settling: number;
  action?: Action;
  /** The card that is being picked. */
  pick?: number;
  peek?: boolean;
  /** The move that the pick completed. */
  move?: { first: number; second: number; isMatch: boolean };
  events: PairsEvent[];
}

/** Books points, if the mode has such a line. */
export function book(table: Table, moment: Moment, line: Line, points: number) {
  if (!table.lines.includes(line)) return;
  const booked = table.ledger.add(line, points);
  if (booked !== 0) moment.events.push({ type: 'scored', line, points: booked });
}
