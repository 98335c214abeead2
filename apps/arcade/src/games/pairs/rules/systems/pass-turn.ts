import type { Moment } from '../moment.ts';
import type { Table } from '../table.ts';

/** A miss hands the turn to the next seat; a match earns another. */
export function passTurn(table: Table, moment: Moment) {
  if (!moment.move || moment.move.isMatch || table.seats.length === 1) return;
  table.turn = (table.turn + 1) % table.seats.length;
  table.turnSince = moment.at;
  moment.events.push({ type: 'turn', seat: table.turn });
}
