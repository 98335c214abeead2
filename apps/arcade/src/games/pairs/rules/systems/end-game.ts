import { efficiencyBonus, timeBonus } from '@sundown/core';
import type { Substep } from '../substep.ts';
import { CLOSING_TIME, parMoves, parTime, POINTS } from '../tuning.ts';
import { seatsAt, type Table } from '../table.ts';

function addFinalLines({ pairs, lines, multiplier, state: { moves, ledger } }: Table, time: number) {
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
export function endGame(table: Table, substep: Substep) {
  const isCleared = table.state.found === table.pairs;
  if (!isCleared && !(table.closes && table.state.now >= CLOSING_TIME)) return;
  const { lines, Tally } = table;
  const { moves, ledger, firstFlipAt = substep.at } = table.state;
  const time = substep.at - firstFlipAt;
  if (isCleared) addFinalLines(table, time);

  table.state.result = {
    score: ledger.total,
    breakdown: lines.map((line) => ({ line, points: ledger.lines[line] })),
    moves,
    time,
    seats: seatsAt(table).map((seat) => ({
      pairs: Tally.pairs[seat],
      misses: Tally.misses[seat],
      avoidable: Tally.avoidable[seat],
      peeks: Tally.peeks[seat],
      bestStreak: Tally.bestStreak[seat],
    })),
    ...(!isCleared && { closed: true }),
  };
  substep.events.push({ type: isCleared ? 'cleared' : 'closed' });
}
