import { formatMilliseconds, formatNumber, formatRaceTime } from '../messages/format.ts';
import { inRealTime, type Measure } from './contract.ts';

/** A reaction is stored in play time, and shown as long as it really took at that game `speed`, in percent. */
export function formatMeasure({ unit }: Pick<Measure, 'unit'>, value: number, speed = 100): string {
  if (unit === 'time') return formatRaceTime(value);
  return unit === 'milliseconds' ? formatMilliseconds(inRealTime(value, speed)) : formatNumber(value);
}
