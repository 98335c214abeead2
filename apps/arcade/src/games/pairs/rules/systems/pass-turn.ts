import type { Substep } from '../substep.ts';
import { isComputersTurn, seatsAt, turnOf, type Table } from '../table.ts';

/** A miss passes the turn to the next seat; a match earns another. */
export function passTurn(table: Table, { move, at, events }: Substep) {
  if (!move || move.isMatch) return;
  const seats = seatsAt(table);
  if (seats.length === 1) return;
  const wasPersons = !isComputersTurn(table);
  table.state.toMove = seats[(turnOf(table) + 1) % seats.length];
  // People may share a screen, where a third card from whoever missed would be played for the next person.
  const mustWait = table.waitsBetweenPeople && wasPersons && !isComputersTurn(table);
  table.state.turnSince = at + (mustWait ? table.missShows : 0);
  events.push({ type: 'turn', seat: turnOf(table) });
}
