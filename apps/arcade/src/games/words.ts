import { formatTime } from '@sundown/core';
import type { Measure } from './contract.ts';

/** `3,202` */
export const grouped = (count: number) => count.toLocaleString('en-US');

export const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

export function formatMeasure({ unit }: Pick<Measure, 'unit'>, value: number): string {
  if (unit === 'time') return formatTime(value);
  return unit === 'milliseconds' ? `${value} ms` : grouped(value);
}
