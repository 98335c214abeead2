import type { Moment } from '../moment.ts';
import type { Table } from '../table.ts';

/** A computer that has thought long enough picks a card from its memory. */
export function playComputers(table: Table, moment: Moment) {
  for (const { entity, age } of table.thinking.update(moment.elapsed)) {
    moment.pick = table.cards[table.Computer.memory[entity].choose(table.random)];
    moment.at = table.now - age;
  }
}
