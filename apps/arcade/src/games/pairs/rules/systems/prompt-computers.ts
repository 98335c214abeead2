import type { Moment } from '../moment.ts';
import { THINKING } from '../numbers.ts';
import { cardsWith, isComputersTurn, seatToMove, type Table } from '../table.ts';

/** Shows every computer what just happened, and sets the one to move thinking. */
export function promptComputers(table: Table, moment: Moment) {
  for (const event of moment.events) for (const seat of table.seats) table.Computer.memory[seat]?.watch(event);

  const seat = seatToMove(table);
  if (!isComputersTurn(table) || table.thinking.has(seat)) return;
  const [least, most] = cardsWith(table, table.Picked).length === 0 ? THINKING.first : THINKING.second;
  table.thinking.add(seat, { duration: table.random.int(least, most), elapsed: table.now - moment.at });
}
