import { addComponent, removeComponent } from 'bitecs';
import type { Moment } from '../moment.ts';
import { cardsWith, type Table } from '../table.ts';

/** Turns the picked card up. The second one completes a move. */
export function flipCard(table: Table, moment: Moment) {
  const { world, Card, Picked } = table;
  const card = moment.pick;
  if (card === undefined) return;

  table.firstFlipAt ??= moment.at;
  table.showing.remove(card);
  removeComponent(world, card, table.Glimpsed);
  addComponent(world, card, table.Seen);
  moment.events.push({ type: 'flipped', place: Card.place[card], face: Card.face[card] });

  const [first] = cardsWith(table, Picked);
  if (first === undefined) {
    addComponent(world, card, Picked);
    return;
  }
  removeComponent(world, first, Picked);
  table.moves++;
  moment.move = { first, second: card, isMatch: Card.face[first] === Card.face[card] };
}
