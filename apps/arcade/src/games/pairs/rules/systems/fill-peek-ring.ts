import type { Moment } from '../moment.ts';
import type { Table } from '../table.ts';

/** The ring runs on settled time, so that a streak or a peek that arrives late still changes it at the right time. */
export function fillPeekRing(table: Table, moment: Moment) {
  if (table.peeks.update(moment.settling).length > 0) moment.events.push({ type: 'peek-ready' });
}
