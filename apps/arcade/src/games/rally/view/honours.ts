import { PALETTE } from '@sundown/assets/look/palette.ts';
import { type CupRow, type Finisher, type Medal, MEDALS, type RallyResult } from '../rules/result.ts';
import type { Entrant } from '../rules/roster.ts';

export const METALS: Record<Medal, string> = { gold: PALETTE.gold, silver: '#dce4f4', bronze: '#e8935a' };

/** Someone at the prize-giving. */
export interface Honour {
  entrant: Entrant;
  /** Undefined in a time trial, which has no places. */
  place: number | undefined;
  /** 0 for the highest. Undefined for a player who only watches. */
  step: number | undefined;
  metal: Medal | undefined;
  /** What the step says. */
  plaque: string;
}

/** The rows that decide a game: a cup's standings, or else its one race. */
export const finalRows = ({ cup, races }: RallyResult): readonly (Finisher | CupRow)[] => cup ?? races[0].rows;

/** The first three, then any player who is not among them. Equal places get steps of equal height. */
export function honoursOf(result: RallyResult): Honour[] {
  const rows = finalRows(result);
  if (rows.length === 1) {
    const metal = result.trial?.medal ?? undefined;
    return [
      {
        entrant: rows[0],
        place: undefined,
        step: metal ? MEDALS.indexOf(metal) : result.trial && 2,
        metal,
        plaque: metal?.toUpperCase() ?? 'FINISH',
      },
    ];
  }
  return rows.flatMap((entrant, index) => {
    const { place, time, player } = entrant;
    const step = index < MEDALS.length && (result.cup || time !== null) ? place - 1 : undefined;
    if (step === undefined && player === null) return [];
    return [{ entrant, place, step, metal: step === undefined ? undefined : MEDALS[step], plaque: String(place) }];
  });
}
