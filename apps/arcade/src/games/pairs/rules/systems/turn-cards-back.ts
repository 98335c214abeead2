import { hasComponent, removeComponent } from 'bitecs';
import type { Moment } from '../moment.ts';
import type { Table } from '../table.ts';

/** Hides cards whose time is up, and a missed pair as soon as another card is picked. */
export function turnCardsBack(table: Table, moment: Moment) {
  const { world, Card, Missed, Glimpsed, showing } = table;

  function turnBack(card: number) {
    removeComponent(world, card, Missed);
    removeComponent(world, card, Glimpsed);
    showing.remove(card);
    moment.events.push({ type: 'turned-back', place: Card.place[card] });
  }

  for (const { entity } of showing.update(moment.elapsed)) turnBack(entity);
  if (moment.pick === undefined) return;
  for (const card of table.lastMiss?.cards ?? []) if (hasComponent(world, card, Missed)) turnBack(card);
  table.lastMiss = undefined;
}
