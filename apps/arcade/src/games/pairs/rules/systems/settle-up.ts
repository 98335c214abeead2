import { efficiencyBonus, timeBonus } from '@sundown/core';
import type { Moment } from '../moment.ts';
import { CLOSING_TIME, parMoves, parTime, POINTS } from '../numbers.ts';
import type { Table } from '../table.ts';

function bookLastLines({ pairs, moves, lines, ledger, multiplier }: Table, time: number) {
  if (lines.includes('time')) ledger.add('time', timeBonus(time, { par: parTime(pairs), ...POINTS.time }));
  if (lines.includes('efficiency')) {
    ledger.add(
      'efficiency',
      efficiencyBonus(moves, { par: parMoves(pairs), points: POINTS.efficiencyPerPair * pairs }),
    );
  }
  if (lines.includes('size')) ledger.multiply('size', multiplier);
}

/** Ends the game with the last pair, which earns the last lines, or else at closing time. */
export function settleUp(table: Table, moment: Moment) {
  const isCleared = table.found === table.pairs;
  if (!isCleared && !(table.closes && table.now >= CLOSING_TIME)) return;
  const { moves, lines, ledger, Seat, firstFlipAt = moment.at } = table;
  const time = moment.at - firstFlipAt;
  if (isCleared) bookLastLines(table, time);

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
    ...(!isCleared && { closed: true }),
  };
  moment.events.push({ type: isCleared ? 'cleared' : 'closed' });
}
