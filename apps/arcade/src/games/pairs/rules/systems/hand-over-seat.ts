import { addComponent, removeComponent } from 'bitecs';
import { HAND_OVER } from '../../../contract.ts';
import type { Substep } from '../substep.ts';
import { seatsAt, type Table } from '../table.ts';

/** Gives a person's seat to a computer, or back. The pick that the computer was thinking over is then never made. */
export function handOverSeat(table: Table, { action, events }: Substep) {
  if (action?.type !== HAND_OVER) return;
  const seat = seatsAt(table)[action.player];
  if (action.value > 0) {
    addComponent(table.world, seat, table.Computer);
  } else {
    removeComponent(table.world, seat, table.Computer);
    table.thinking.remove(seat);
  }
  events.push({ type: action.value > 0 ? 'handed-over' : 'handed-back', seat: action.player });
}
