import type { Stop } from '../../common/late-presses.ts';
import type { PairsEvent } from './events.ts';
import type { ScoreLine } from './tuning.ts';
import type { Table } from './table.ts';

/** What the systems share during one stop of the late-press loop. A computer's pick moves `at` to its own time. */
export interface Substep extends Stop {
  /** The card that is being picked. */
  pick?: number;
  peek?: boolean;
  /** The move that the pick completed. */
  move?: { first: number; second: number; isMatch: boolean };
  events: PairsEvent[];
}

/** Adds points, if the mode has such a line. */
export function addPoints(table: Table, substep: Substep, line: ScoreLine, points: number) {
  if (!table.lines.includes(line)) return;
  const added = table.state.ledger.add(line, points);
  if (added !== 0) substep.events.push({ type: 'scored', line, points: added });
}
