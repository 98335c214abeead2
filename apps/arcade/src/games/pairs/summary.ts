import { CHARACTERS, LEVELS, type Measure, type Played, type Seat, type Summary } from '../contract.ts';
import { capitalised } from '../words.ts';
import { MEMORY, parMoves, parTime, SIZES } from './rules/numbers.ts';
import { sittersOf, type PairsOptions } from './rules/options.ts';
import type { PairsResult } from './rules/result.ts';

export function boardOf({ mode, size }: PairsOptions): Measure | undefined {
  if (mode === 'versus') return undefined;
  return {
    key: `${mode}/${size}`,
    wins: 'highest',
    unit: 'points',
  };
}

/** The seats with the most pairs: more than one in a tie. */
export function leadersOf({ seats }: PairsResult): number[] {
  const most = Math.max(...seats.map(({ pairs }) => pairs));
  return seats.flatMap(({ pairs }, seat) => (pairs === most ? [seat] : []));
}

/** The stats are those of the first person at the table, who is taken to own the profile. */
export function summarise({ options, result }: Played<PairsOptions, PairsResult>): Summary {
  const { pairs } = SIZES[options.size];
  const sitters = sittersOf(options);
  const own = sitters.indexOf('person');
  if (own < 0) return { stats: {}, isGivenUp: true };

  const seat = result.seats[own];
  const counts = { ...seat, cards: 2 * pairs, moves: seat.pairs + seat.misses };
  if (result.closed) return { stats: counts };

  const stats = { ...counts, time: result.time };
  if (options.mode !== 'versus') {
    return {
      score: result.score,
      stats: { ...stats, movesOverPar: result.moves - parMoves(pairs), parTime: parTime(pairs) },
    };
  }
  const leaders = leadersOf(result);
  const levels = sitters.map((sitter) => Object.keys(MEMORY).indexOf(sitter) + 1);
  const won = Number(leaders.length === 1 && leaders[0] === own);
  return { stats: { ...stats, won, players: sitters.length, rivalLevel: Math.max(...levels) } };
}

export const describeMeasure = (key: string) => key.split('/').map(capitalised).join(' · ');

export const seats = (options: PairsOptions): Seat[] =>
  sittersOf(options).map((sitter, seat) => ({
    character: CHARACTERS[seat],
    computer: LEVELS[Object.keys(MEMORY).indexOf(sitter)],
  }));
