import { formatClock, formatTime } from '@sundown/core';
import type { Play } from '../../presentation.ts';
import { capitalised } from '../../words.ts';
import { RALLY_OPTIONS, type RallyOptions } from '../rules/options.ts';
import type { RallyResult } from '../rules/result.ts';
import type { Entrant } from '../rules/roster.ts';
import { finalRows } from '../view/honours.ts';

/** A race has six places at most. */
export const ordinal = (place: number) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

/** A lone player goes by their own name. Two are Player 1 and Player 2 everywhere, as their keys are labelled. */
export const nameOf = ({ nickname, player }: Entrant, play: Pick<Play, 'nameOf'>) =>
  player === null ? nickname : play.nameOf(player);

export const vehicleOf = ({ vehicle }: Entrant) =>
  RALLY_OPTIONS.find(({ key }) => key === 'kart')!
    .choices.find(({ value }) => value === vehicle)
    ?.label() ?? vehicle;

export const timeOrNone = (time: number | null) => (time === null ? 'No time' : formatTime(time));

/** Whole seconds as `1:30`. */
export const minutesAndSeconds = (seconds: number) => formatClock(seconds * 1000).replace(/^0/, '');

/** A difference in milliseconds, as signed seconds: `−0.342`. */
export const signedSeconds = (gap: number) =>
  `${gap < 0 ? '−' : gap > 0 ? '+' : '±'}${(Math.abs(gap) / 1000).toFixed(3)}`;

export function headline(result: RallyResult, { options: { mode } }: { options: RallyOptions }): string {
  const [first, second] = finalRows(result).filter(({ player }) => player !== null);
  if (mode === 'cup') return first.place === 1 ? 'The cup is yours!' : `${ordinal(first.place)} in the cup`;
  if (first.time === null) return 'Did not finish';
  if (mode === 'versus' && first.place === second.place) return 'Dead heat!';
  if (mode === 'versus') return `${first.nickname} ${first.place === 1 ? 'wins!' : `beats ${second.nickname}`}`;
  if (mode === 'trial') return result.trial?.medal ? `${capitalised(result.trial.medal)} medal!` : 'Time set';
  return first.place === 1 ? '1st place!' : `${ordinal(first.place)} place`;
}
