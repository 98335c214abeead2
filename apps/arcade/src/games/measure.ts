import { formatTime } from '@sundown/core';
import type { Measure } from './game.ts';

export function formatMeasure({ unit }: Pick<Measure, 'unit'>, value: number): string {
  if (unit === 'time') return formatTime(value);
  return unit === 'milliseconds' ? `${value} ms` : value.toLocaleString('en-US');
}
