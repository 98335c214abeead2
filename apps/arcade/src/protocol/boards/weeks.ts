export const DAY = 86_400_000;
const WEEK = 7 * DAY;
/** 5 January 1970. */
const FIRST_MONDAY = 4 * DAY;

export const utcDate = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The week around a time. Each begins on Monday at 00:00 UTC. For a date, pass `Date.parse(date)`. */
export function weekOf(time: number) {
  const start = FIRST_MONDAY + Math.floor((time - FIRST_MONDAY) / WEEK) * WEEK;
  return { monday: utcDate(start), endsAt: start + WEEK };
}

export const datesOfWeek = (monday: string) =>
  Array.from({ length: WEEK / DAY }, (_, day) => utcDate(Date.parse(monday) + day * DAY));
