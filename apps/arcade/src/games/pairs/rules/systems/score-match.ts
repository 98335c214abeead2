import { quickBonus, streakBonus } from '@sundown/core';
import { addComponent } from 'bitecs';
import { addPoints, type Substep } from '../substep.ts';
import { POINTS } from '../tuning.ts';
import { turnOf, type Table } from '../table.ts';

/** Gives a matching pair and its points to whoever found it. */
export function scoreMatch(table: Table, substep: Substep) {
  if (!substep.move?.isMatch) return;
  const { Card, Matched, Tally } = table;
  const { ledger } = table.state;
  const { first, second } = substep.move;
  const seat = table.state.toMove;

  for (const card of [first, second]) {
    addComponent(table.world, card, Matched);
    Matched.seat[card] = turnOf(table);
    Matched.order[card] = table.state.found;
  }
  const matchesBefore = ledger.extendStreak();
  table.state.found++;
  Tally.pairs[seat]++;
  Tally.bestStreak[seat] = Math.max(Tally.bestStreak[seat], ledger.streak);
  substep.events.push({
    type: 'matched',
    places: [Card.place[first], Card.place[second]],
    face: Card.face[first],
    seat: turnOf(table),
    streak: ledger.streak,
  });

  addPoints(table, substep, 'match', POINTS.match);
  addPoints(table, substep, 'streak', streakBonus(matchesBefore, POINTS.streak));
  addPoints(
    table,
    substep,
    'quick',
    quickBonus(substep.at - (table.state.lastMatchAt ?? table.state.firstFlipAt!), POINTS.quick),
  );
  table.state.lastMatchAt = substep.at;
}
