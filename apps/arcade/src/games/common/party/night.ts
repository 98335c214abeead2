import type { NightFigure, NightRules } from '../../contract.ts';
import { lineUpOptions } from '../line-up.ts';
import type { PartyResult } from './party.ts';

/** A party game's part in a games night. Each award is the night's total of the row's figure of that name. */
export function partyNight<Name extends string>(
  seconds: number,
  awards: readonly Name[],
): NightRules<PartyResult<Record<Name, number>>> {
  return {
    setups: (counts) => [{ options: lineUpOptions(counts), seconds }],
    places: ({ rows }) => rows.map(({ place }) => place),
    figures: awards.map((id): NightFigure<PartyResult<Record<Name, number>>> => ({
      id,
      keep: 'total',
      of: ({ rows }, seat) => rows[seat][id],
    })),
  };
}
