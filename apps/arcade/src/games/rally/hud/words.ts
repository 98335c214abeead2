import { formatClock } from '@sundown/core';
import { formatPlace, formatRaceTime } from '../../../messages/format.ts';
import { perLanguage } from '../../../messages/language.ts';
import { medalWon } from '../custom/medals.ts';
import { t } from '../messages/play.ts';
import { type RallyResult, finalRows } from '../rules/results/result.ts';
import { seatOf } from '../rules/world/entrants.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';

export const timeOrNone = (time: number | null) => (time === null ? t('noTime') : formatRaceTime(time));

/** Whole seconds as `1:30`. */
export const minutesAndSeconds = (seconds: number) => formatClock(seconds * 1000).replace(/^0/, '');

const thousandths = perLanguage(({ tag }) => new Intl.NumberFormat(tag, { minimumFractionDigits: 3 }));

/** A difference in milliseconds, as signed seconds: `−0.342`. */
export const signedSeconds = (gap: number) =>
  `${gap < 0 ? '−' : gap > 0 ? '+' : '±'}${thousandths().format(Math.abs(gap) / 1000)}`;

/** One person is told their place, several who beat whom, and a watcher who won. */
export function headline(result: RallyResult, play: RallyPlay): string {
  const {
    options: { mode },
    seats,
    shown,
  } = play;
  const rows = finalRows(result).filter((row) => shown.length === 0 || shown.includes(seatOf(seats, row)));
  const [first, second] = rows;
  const place = formatPlace(first.place);
  if (mode !== 'cup' && first.time === null) return t('didNotFinish');
  if (mode === 'trial')
    return t(`headline.trial.${medalWon(play.simulation.race.track.plan, first.time) ?? 'timeSet'}`);
  if (shown.length === 1 && mode === 'cup')
    return first.place === 1 ? t('headline.cupWon') : t('headline.cupPlace', { place });
  if (shown.length === 1) return first.place === 1 ? t('headline.first') : t('headline.place', { place });
  if (first.place === rows.at(1)?.place) return t('headline.deadHeat');
  const name = play.nameOf(seatOf(seats, first));
  return first.place === 1
    ? t('headline.wins', { name })
    : t('headline.beats', { name, other: play.nameOf(seatOf(seats, second)) });
}
