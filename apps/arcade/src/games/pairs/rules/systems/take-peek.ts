import { addComponent, hasComponent } from 'bitecs';
import { book, type Moment } from '../moment.ts';
import { PEEK, POINTS } from '../numbers.ts';
import { isFaceDown, seatToMove, type Table } from '../table.ts';

/** Spends a full ring to show some face-down cards, those never seen first. */
export function takePeek(table: Table, moment: Moment) {
  const { world, Card, Seen, peeks } = table;
  const seat = seatToMove(table);
  if (!moment.peek || !peeks.has(seat) || !peeks.use(seat)) return;

  const wasSeen = (card: number) => Number(hasComponent(world, card, Seen));
  const hidden = table.random.shuffle(table.cards.filter((card) => isFaceDown(table, card, moment.at)));
  for (const card of hidden.sort((one, other) => wasSeen(one) - wasSeen(other)).slice(0, PEEK.cards)) {
    addComponent(world, card, table.Glimpsed);
    addComponent(world, card, Seen);
    table.showing.add(card, { duration: PEEK.showsMs, elapsed: table.now - moment.at });
    moment.events.push({ type: 'glimpsed', place: Card.place[card], face: Card.face[card] });
  }
  table.Seat.peeks[seat]++;
  moment.events.push({ type: 'peeked' });
  book(table, moment, 'peek', POINTS.peek);
}
