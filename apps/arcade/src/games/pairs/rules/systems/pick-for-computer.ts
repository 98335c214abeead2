import { chooseCard } from '../memory.ts';
import { inSight } from '../readouts.ts';
import type { Substep } from '../substep.ts';
import { cardsOn, type Table } from '../table.ts';

/** A computer that has thought long enough picks a card from its memory. */
export function pickForComputer(table: Table, substep: Substep) {
  const { state } = table;
  for (const { entity, age } of table.thinking.update(substep.elapsed)) {
    substep.pick = cardsOn(table)[chooseCard(table.Seat.memory[entity], inSight(table), state.random)];
    substep.at = state.now - age;
    // If the seat is handed back late, no press can come before this pick.
    state.turnSince = substep.at;
  }
}
