import type { Moment } from '../moment.ts';
import { PEEK } from '../numbers.ts';
import { seatToMove, type Table } from '../table.ts';

/** The ring starts with the first flip, so that waiting for it is never free, and runs faster during a streak. */
export function pacePeekRing(table: Table, moment: Moment) {
  if (moment.pick === undefined || !table.lines.includes('peek')) return;
  const seat = seatToMove(table);
  if (!table.peeks.has(seat)) table.peeks.add(seat, { duration: PEEK.chargeMs, empty: true });
  table.peeks.setSpeed(seat, table.ledger.streak > 0 ? PEEK.streakSpeed : 1);
}
