import { addComponent } from 'bitecs';
import { book, type Moment } from '../moment.ts';
import { POINTS } from '../numbers.ts';
import { cardsWith, seatToMove, type Table } from '../table.ts';

/** Leaves a missed pair up for a while, takes its points and ends the streak. */
export function chargeMiss(table: Table, moment: Moment) {
  if (!moment.move || moment.move.isMatch) return;
  const { Card, Seat, missShows } = table;
  const { first, second } = moment.move;
  const seat = seatToMove(table);

  table.lastMiss = { cards: [first, second], at: moment.at };
  for (const card of table.lastMiss.cards) {
    addComponent(table.world, card, table.Missed);
    if (missShows < Infinity) table.showing.add(card, { duration: missShows, elapsed: table.now - moment.at });
  }
  const isTwin = (card: number) => card !== first && Card.face[card] === Card.face[first];
  Seat.misses[seat]++;
  if (cardsWith(table, table.Seen).some(isTwin)) Seat.avoidable[seat]++;
  table.ledger.endStreak();
  moment.events.push({ type: 'missed', places: [Card.place[first], Card.place[second]] });
  book(table, moment, 'miss', POINTS.miss);
}
