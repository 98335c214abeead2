import { efficiencyBonus, timeBonus } from '@sundown/core';
import type { Moment } from '../moment.ts';
import { parMoves, parTime, POINTS } from '../numbers.ts';
import type { Table } from '../table.ts';

/** With the last pair, books the closing lines and ends the game. */
export function settleUp(table: Table, moment: Moment) {
  const { pairs, moves, lines, ledger, Seat } = table;
  if (table.found < pairs) return;
  const time = moment.at - table.firstFlipAt!;

  if (lines.includes('time')) ledger.add('time', timeBonus(time, { par: parTime(pairs), ...POINTS.time }));
  if (lines.includes('efficiency')) {
    ledger.add(
      'efficiency',
      efficiencyBonus(moves, { par: parMoves(pairs), points: POINTS.efficiencyPerPair * pairs }),
    );
  }
  if (lines.includes('size')) ledger.multiply('size', table.multiplier);

  table.result = {
    score: ledger.total,
    breakdown: lines.map((line) => ({ line, points: ledger.lines[line] })),
    moves,
    time,
    seats: table.seats.map((seat) => ({
      pairs: Seat.pairs[seat],
      misses: Seat.misses[seat],
      avoidable: Seat.avoidable[seat],
      peeks: Seat.peeks[seat],
      bestStreak: Seat.bestStreak[seat],
    })),
  };
  moment.events.push({ type: 'cleared' });
}
