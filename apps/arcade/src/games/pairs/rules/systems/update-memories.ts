import { remember } from '../memory.ts';
import type { Substep } from '../substep.ts';
import { seatsAt, type Table } from '../table.ts';

/** Shows every seat what just happened. */
export function updateMemories(table: Table, { events }: Substep) {
  for (const event of events) for (const seat of seatsAt(table)) remember(table.Seat.memory[seat], event);
}
