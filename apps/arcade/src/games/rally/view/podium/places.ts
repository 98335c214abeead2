import { formatNumber } from '../../../../messages/format.ts';
import { medalWon } from '../../custom/medals.ts';
import { t } from '../../messages/play.ts';
import { type Medal, MEDALS, type RallyResult, finalRows } from '../../rules/results/result.ts';
import { seatOf } from '../../rules/world/entrants.ts';
import { tracksOf } from '../../rules/world/options.ts';
import { planOf } from '../../tracks/index.ts';
import type { RallySetup } from '../common/race-frame.ts';

/** Someone at the prize-giving. */
export interface PodiumPlace {
  seat: number;
  /** Undefined in a time trial, which has no places. */
  place: number | undefined;
  /** 0 for the highest. Undefined for someone who only watches. */
  step: number | undefined;
  metal: Medal | undefined;
  /** What the step says. */
  plaque: string;
}

/** There is room on the ground for so many beside the steps. */
const MOST_BYSTANDERS = 2;

/** The first three, then whoever is shown on this screen and not among them. Equal places get steps of equal height. */
export function podiumPlaces(result: RallyResult, { options, seats, shown }: RallySetup): PodiumPlace[] {
  if (options.mode === 'trial') {
    const metal = result.trial?.medal ?? medalWon(planOf(tracksOf(options)[0]), result.races[0].rows[0].time);
    // A finish without a medal gets the lowest step.
    const step = metal || result.trial ? MEDALS.indexOf(metal ?? 'bronze') : undefined;
    return [{ seat: 0, place: undefined, step, metal, plaque: t(metal ? `plaque.${metal}` : 'plaque.finish') }];
  }
  const places = finalRows(result).map((row, index): PodiumPlace => {
    const { place, time } = row;
    const step = index < MEDALS.length && (result.cup || time !== null) ? place - 1 : undefined;
    return {
      seat: seatOf(seats, row),
      place,
      step,
      metal: step === undefined ? undefined : MEDALS[step],
      plaque: formatNumber(place),
    };
  });
  const bystanders = places.filter(({ seat, step }) => step === undefined && shown.includes(seat));
  return [...places.filter(({ step }) => step !== undefined), ...bystanders.slice(0, MOST_BYSTANDERS)];
}
