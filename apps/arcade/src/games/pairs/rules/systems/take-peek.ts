import { addComponent, hasComponent } from 'bitecs';
import { addPoints, type Substep } from '../substep.ts';
import { PEEK, POINTS } from '../tuning.ts';
import { cardsOn, isFaceDown, type Table } from '../table.ts';

/** Spends a full ring to show some face-down cards, those never seen first. */
export function takePeek(table: Table, substep: Substep) {
  const { world, Card, Seen, peeks } = table;
  const seat = table.state.toMove;
  if (!substep.peek || !peeks.has(seat) || !peeks.use(seat)) return;

  const wasSeen = (card: number) => Number(hasComponent(world, card, Seen));
  const hidden = table.state.random.shuffle(cardsOn(table).filter((card) => isFaceDown(table, card, substep.at)));
  for (const card of hidden.sort((one, other) => wasSeen(one) - wasSeen(other)).slice(0, PEEK.cards)) {
    addComponent(world, card, table.Glimpsed);
    addComponent(world, card, Seen);
    table.showing.add(card, { duration: PEEK.showsMs, elapsed: table.state.now - substep.at });
    substep.events.push({ type: 'glimpsed', place: Card.place[card], face: Card.face[card] });
  }
  table.Tally.peeks[seat]++;
  substep.events.push({ type: 'peeked' });
  addPoints(table, substep, 'peek', POINTS.peek);
}
