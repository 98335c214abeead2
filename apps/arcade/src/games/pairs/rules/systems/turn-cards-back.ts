import { hasComponent, removeComponent } from 'bitecs';
import type { Substep } from '../substep.ts';
import type { Table } from '../table.ts';

/** Hides cards whose time is up, and a missed pair as soon as another card is picked. */
export function turnCardsBack(table: Table, substep: Substep) {
  const { world, Card, Missed, Glimpsed, showing } = table;

  function turnBack(card: number) {
    removeComponent(world, card, Missed);
    removeComponent(world, card, Glimpsed);
    showing.remove(card);
    substep.events.push({ type: 'turned-back', place: Card.place[card] });
  }

  for (const { entity } of showing.update(substep.elapsed)) turnBack(entity);
  if (substep.pick === undefined) return;
  for (const card of table.state.lastMiss?.cards ?? []) if (hasComponent(world, card, Missed)) turnBack(card);
  table.state.lastMiss = undefined;
}
