import type { Character, Seat } from '../../../contract.ts';
import { type Entrant, seatOf, isPerson } from '../world/entrants.ts';
import type { RallyResult } from './result.ts';

const RIVAL_NAMES: Partial<Record<Character, string>> = {
  ruby: 'Ruby',
  slim: 'Slim',
  bull: 'Bull',
  dolores: 'Dolores',
  gus: 'Gus',
};

/** A result as the first rules wrote it. Stored runs are compared with these names, and no player is shown them. */
export function withNames({ races, cup, tallies, ...rest }: RallyResult, seats: readonly Seat[]): RallyResult {
  const isAlone = seats.filter(({ computer }) => !computer).length === 1;
  function named<Row extends Entrant>(row: Row) {
    if (!isPerson(seats, row)) return { ...row, nickname: RIVAL_NAMES[row.character], player: null };
    const player = seatOf(seats, row);
    return { ...row, nickname: isAlone ? 'You' : `Player ${player + 1}`, player };
  }
  return {
    races: races.map((race) => ({ ...race, rows: race.rows.map(named) })),
    ...(cup && { cup: cup.map(named) }),
    ...rest,
    tally: tallies![0],
  };
}
