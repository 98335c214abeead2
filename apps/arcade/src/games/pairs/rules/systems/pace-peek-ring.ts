import type { Substep } from '../substep.ts';
import { PEEK } from '../tuning.ts';
import type { Table } from '../table.ts';

/** The ring starts with the first flip, so that waiting for it is never free, and runs faster during a streak. */
export function pacePeekRing(table: Table, substep: Substep) {
  if (substep.pick === undefined || !table.lines.includes('peek')) return;
  const seat = table.state.toMove;
  if (!table.peeks.has(seat)) table.peeks.add(seat, { duration: PEEK.chargeMs, empty: true });
  table.peeks.setSpeed(seat, table.state.ledger.streak > 0 ? PEEK.streakSpeed : 1);
}
