import { check } from '../check.ts';

const DAY = 86_400_000;
/** The first instant of the year 10000, less two days. */
const LATEST = 253_402_128_000_000;

/** Making a format is slow. The player's own zone is never kept, as it changes when they travel. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** Gives a function from an instant to how far the zone's clocks are ahead of UTC then. */
function offsetsOf(now: number, timeZone: string | undefined): (instant: number) => number {
  check(Number.isFinite(now) && now >= 0 && now < LATEST, 'now', 'milliseconds since 1970', now);
  if (timeZone === undefined) return (instant) => Math.round(new Date(instant).getTimezoneOffset() * -60_000);
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formats.set(timeZone, format);
  return (instant) => {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /([+−-])(\d\d):(\d\d)(?::(\d\d))?$/.exec(format.format(instant)) ?? [];
    return (sign === '+' ? 1000 : -1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  };
}

/** The calendar day at `now` (as from `Date.now()`) in an IANA time zone, the player's by default: `2026-03-08`. */
export function localDate(now: number, timeZone?: string): string {
  return new Date(now + offsetsOf(now, timeZone)(now)).toISOString().slice(0, 10);
}

/** The time from `now` to the first instant of the next calendar day in a time zone, the player's by default. */
export function timeToMidnight(now: number, timeZone?: string): number {
  const offsetAt = offsetsOf(now, timeZone);
  const offset = offsetAt(now);
  const midnight = (Math.floor((now + offset) / DAY) + 1) * DAY;
  let before = Math.floor(now);
  let after = midnight - offset;
  const laterOffset = offsetAt(after);
  if (laterOffset === offset) return after - now;

  // The clocks change first. Find when, as the change may itself jump into the next day.
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (offsetAt(middle) === offset) before = middle;
    else after = middle;
  }
  return Math.max(after, midnight - laterOffset) - now;
}
