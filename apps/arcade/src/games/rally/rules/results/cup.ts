import { placesOf } from '../../../contract.ts';
import type { Entrant } from '../world/entrants.ts';
import { CUP_POINTS } from '../world/tuning.ts';
import { type CupRow, type Finisher, type RaceResult, rowOf } from './result.ts';

/** A race not finished earns nothing. */
export const pointsFor = ({ place, time }: Finisher) => (time === null ? 0 : CUP_POINTS[place - 1]);

/** The cup so far: by points, then by total time. */
export function cupStandings(entrants: readonly Entrant[], races: readonly RaceResult[]): CupRow[] {
  const totals = entrants.map((entrant) => {
    const finishes = races.map(({ rows }) => rowOf(rows, entrant));
    const earned = finishes.map(pointsFor);
    return {
      ...entrant,
      points: earned.reduce((sum, points) => sum + points, 0),
      gained: earned.at(-1) ?? 0,
      time: finishes.reduce<number | null>((sum, { time }) => (sum === null || time === null ? null : sum + time), 0),
    };
  });
  const places = placesOf(
    totals,
    (one, other) => other.points - one.points || (one.time ?? Infinity) - (other.time ?? Infinity),
  );
  return totals
    .map((total, index) => ({ ...total, place: places[index] }))
    .sort((one, other) => one.place - other.place);
}
