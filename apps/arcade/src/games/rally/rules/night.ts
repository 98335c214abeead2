import type { NightFigure, NightRules } from '../../contract.ts';
import { TRACK_PLANS } from '../tracks/index.ts';
import { finalRows, type RallyResult, rowOf, type Tally, tallyOf } from './results/result.ts';
import { heatCount } from './world/options.ts';

/** A novice's race with its count-in, and the wait for the last kart. */
const SECONDS = 120;

/** None of a thing earns no award. */
const counted = (id: string, count: (tally: Tally) => number): NightFigure<RallyResult> => ({
  id,
  keep: 'total',
  of: (result, seat) => count(tallyOf(result, seat)!) || undefined,
});

export const night: NightRules<RallyResult> = {
  setups: ({ people }) =>
    TRACK_PLANS.map(({ key }) => {
      const options = { mode: 'race', players: `${Math.max(people, 1)}`, track: key } as const;
      return { options, seconds: SECONDS * heatCount(options) };
    }),
  places: (result, seats) => seats.map((seat) => rowOf(finalRows(result), seat).place),
  // Counts, since times can't be compared between tracks. The last two are for the back of the field.
  figures: [
    counted('drifts', ({ drifts }) => drifts),
    counted('hits', ({ lassoHits, knockouts }) => lassoHits + knockouts),
    counted('spins', ({ spins }) => spins),
    counted('walls', ({ wallHits }) => wallHits),
  ],
};
