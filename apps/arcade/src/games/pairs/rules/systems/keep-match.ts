import { quickBonus, streakBonus } from '@sundown/core';
import { addComponent } from 'bitecs';
import { book, type Moment } from '../moment.ts';
import { POINTS } from '../numbers.ts';
import { seatToMove, type Table } from '../table.ts';

/** Gives a matching pair and its points to whoever found it. */
export function keepMatch(table: Table, moment: Moment) {
  if (!moment.move?.isMatch) return;
  const { Card, Matched, Seat, ledger } = table;
  const { first, second } = moment.move;
  const seat = seatToMove(table);

  for (const card of [first, second]) {
    addComponent(table.world, card, Matched);
    Matched.seat[card] = table.turn;
    Matched.order[card] = table.found;
  }
  const matchesBefore = ledger.extendStreak();
  table.found++;
  Seat.pairs[seat]++;
  Seat.bestStreak[seat] = Math.max(Seat.bestStreak[seat], ledger.streak);
  moment.events.push({
    type: 'matched',
    places: [Card.place[first], Card.place[second]],
    face: Card.face[first],
    seat: table.turn,
    streak: ledger.streak,
  });

  book(table, moment, 'match', POINTS.match);
  book(table, moment, 'streak', streakBonus(matchesBefore, POINTS.streak));
  book(table, moment, 'quick', quickBonus(moment.at - (table.lastMatchAt ?? table.firstFlipAt!), POINTS.quick));
  table.lastMatchAt = moment.at;
}
