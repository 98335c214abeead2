// Figures as the player's language writes them.
import { formatTime } from '@sundown/core';
import { t } from './common.ts';
import { perLanguage } from './language.ts';

const plain = perLanguage(({ tag }) => new Intl.NumberFormat(tag));
const signed = perLanguage(({ tag }) => new Intl.NumberFormat(tag, { signDisplay: 'exceptZero' }));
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
