import { LEVELS, type Played, type Summary } from '../contract.ts';
import type { PairsOptions } from './rules/options.ts';
import { leadersOf, type PairsResult } from './rules/result.ts';
import { parMoves, parTime, SIZES } from './rules/tuning.ts';

export function summarise({ options, result, seats, seat }: Played<PairsOptions, PairsResult>): Summary {
  if (seat === undefined) return { stats: {}, isGivenUp: true };
  const { pairs } = SIZES[options.size];
  const tally = result.seats[seat];
  const counts = { ...tally, cards: 2 * pairs, moves: tally.pairs + tally.misses };
  if (result.closed) return { stats: counts };

  const stats = { ...counts, time: result.time };
  if (options.mode !== 'versus') {
    return {
      score: result.score,
      stats: { ...stats, movesOverPar: result.moves - parMoves(pairs), parTime: parTime(pairs) },
    };
  }
  const leaders = leadersOf(result);
  const won = Number(seats.length > 1 && leaders.length === 1 && leaders[0] === seat);
  const rivalLevel = Math.max(...seats.map(({ computer }) => (computer ? LEVELS.indexOf(computer) + 1 : 0)));
  return { stats: { ...stats, won, players: seats.length, rivalLevel } };
}
