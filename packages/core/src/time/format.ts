import { finite } from '../check.ts';
import { EPSILON } from './precision.ts';

const pad = (value: number, digits = 2) => String(Math.floor(value)).padStart(digits, '0');
const fromZero = (time: number) => Math.max(finite('time', time), 0);

/** A race time to the nearest millisecond: `1:02.033`. A negative time reads as zero. */
export function formatTime(time: number): string {
  const rounded = Math.round(fromZero(time));
  return `${pad(rounded / 60_000, 1)}:${pad((rounded / 1000) % 60)}.${pad(rounded % 1000, 3)}`;
}

/** The whole seconds that have passed, as `MM:SS`. */
export function formatClock(time: number): string {
  const seconds = (fromZero(time) + EPSILON) / 1000;
  return `${pad(seconds / 60)}:${pad(seconds % 60)}`;
}

/** The time left, as `HH:MM:SS`. It rounds up, so it reads zero only when the time is up. */
export function formatCountdown(time: number): string {
  const seconds = Math.ceil((fromZero(time) - EPSILON) / 1000);
  return `${pad(seconds / 3600)}:${pad((seconds / 60) % 60)}:${pad(seconds % 60)}`;
}
