import type { Moment } from '../moment.ts';
import { isComputersTurn, type Table } from '../table.ts';

/** A miss hands the turn to the next seat; a match earns another. */
export function passTurn(table: Table, moment: Moment) {
  if (!moment.move || moment.move.isMatch || table.seats.length === 1) return;
  const wasPersons = !isComputersTurn(table);
  table.turn = (table.turn + 1) % table.seats.length;
  // People share the controls, so a third card from whoever missed would be played for the next person.
  const mustWait = table.handsOver && wasPersons && !isComputersTurn(table);
  table.turnSince = moment.at + (mustWait ? table.missShows : 0);
  moment.events.push({ type: 'turn', seat: table.turn });
}
