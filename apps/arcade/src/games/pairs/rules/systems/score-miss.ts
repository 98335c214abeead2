import { entitiesWith } from '@sundown/core';
import { addComponent } from 'bitecs';
import { addPoints, type Substep } from '../substep.ts';
import { POINTS } from '../tuning.ts';
import type { Table } from '../table.ts';

/** Leaves a missed pair up for a while, takes its points and ends the streak. */
export function scoreMiss(table: Table, substep: Substep) {
  if (!substep.move || substep.move.isMatch) return;
  const { Card, Tally, missShows } = table;
  const { first, second } = substep.move;
  const seat = table.state.toMove;

  table.state.lastMiss = { cards: [first, second], at: substep.at };
  for (const card of table.state.lastMiss.cards) {
    addComponent(table.world, card, table.Missed);
    if (missShows < Infinity) table.showing.add(card, { duration: missShows, elapsed: table.state.now - substep.at });
  }
  const isTwin = (card: number) => card !== first && Card.face[card] === Card.face[first];
  Tally.misses[seat]++;
  if (entitiesWith(table.world, table.Seen).some(isTwin)) Tally.avoidable[seat]++;
  table.state.ledger.endStreak();
  substep.events.push({ type: 'missed', places: [Card.place[first], Card.place[second]] });
  addPoints(table, substep, 'miss', POINTS.miss);
}
