import type { Substep } from '../substep.ts';
import type { Table } from '../table.ts';

/** The ring runs on settled time, so that a streak or a peek that arrives late still changes it at the right time. */
export function fillPeekRing(table: Table, substep: Substep) {
  if (table.peeks.update(substep.settling).length > 0) substep.events.push({ type: 'peek-ready' });
}
