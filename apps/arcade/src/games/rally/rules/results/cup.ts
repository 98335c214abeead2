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
  type Total = (typeof totals)[number];
  const beats = (first: Total, second: Total) =>
    first.points === second.points
      ? (first.time ?? Infinity) < (second.time ?? Infinity)
      : first.points > second.points;
  return totals
    .map((total) => ({ ...total, place: 1 + totals.filter((other) => beats(other, total)).length }))
    .sort((first, second) => first.place - second.place);
}
