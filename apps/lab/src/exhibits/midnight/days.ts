/** Days of an odd length, each from its first instant. */
export const DAYS = [
  { label: '23 hours', place: 'New York', zone: 'America/New_York', start: Date.UTC(2026, 2, 8, 5) },
  { label: '25 hours', place: 'New York', zone: 'America/New_York', start: Date.UTC(2026, 10, 1, 4) },
  {
    label: '23½ hours',
    place: 'Lord Howe',
    zone: 'Australia/Lord_Howe',
    start: Date.UTC(2026, 9, 3, 13, 30),
  },
];

export const DAY = 86_400_000;

/** An hour passes in a quarter of a second. */
export const TIME_LAPSE = 14_400;
