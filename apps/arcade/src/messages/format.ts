// Figures as the player's language writes them.
import { formatTime } from '@sundown/core';
import { t } from './common.ts';
import { language, perLanguage } from './language.ts';

const plain = perLanguage(({ tag }) => new Intl.NumberFormat(tag));
const signed = perLanguage(({ tag }) => new Intl.NumberFormat(tag, { signDisplay: 'exceptZero' }));
const percent = perLanguage(({ tag }) => new Intl.NumberFormat(tag, { style: 'percent' }));
const list = perLanguage(({ tag }) => new Intl.ListFormat(tag, { style: 'narrow' }));
const decimalSign = perLanguage(() => plain().formatToParts(0.5)[1].value);

/** `3,202` */
export const formatNumber = (value: number) => plain().format(value);

/** `+150`, `−50` or `0`. The minus is as wide as the plus. */
export const formatSigned = (value: number) => signed().format(value).replace('-', '−');

/** `2nd` */
export const formatPlace = (place: number) => t('place', { place });

/** `1:52.306` */
export const formatRaceTime = (time: number) => formatTime(time).replace('.', decimalSign());

/** `312 ms` */
export const formatMilliseconds = (time: number) => t('milliseconds', { time });

/** `85%`, for 0.85. */
export const formatPercent = (share: number) => percent().format(share);

/** `A, B, C` */
export const formatList = (items: readonly string[]) => list().format(items);

// No formatter is kept, as it would hold on to a time zone that the player has left.
const writeDate = (date: string | number, options: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(language.dateTag ?? language.tag, options);

/** `25 December`, for `2026-12-25`. */
export const formatDay = (date: string) => writeDate(date, { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** `25 Dec 2026` */
export const formatDate = (instant: number) => writeDate(instant, { dateStyle: 'medium' });
