import { addComponent, removeComponent } from 'bitecs';
import type { Substep } from '../substep.ts';
import { pickedCard, type Table } from '../table.ts';

/** Turns the picked card up. The second one completes a move. */
export function flipCard(table: Table, substep: Substep) {
  const { world, Card, Picked } = table;
  const card = substep.pick;
  if (card === undefined) return;

  table.state.firstFlipAt ??= substep.at;
  table.showing.remove(card);
  removeComponent(world, card, table.Glimpsed);
  addComponent(world, card, table.Seen);
  substep.events.push({ type: 'flipped', place: Card.place[card], face: Card.face[card] });

  const first = pickedCard(table);
  if (first === undefined) {
    addComponent(world, card, Picked);
    return;
  }
  removeComponent(world, first, Picked);
  table.state.moves++;
  substep.move = { first, second: card, isMatch: Card.face[first] === Card.face[card] };
}
