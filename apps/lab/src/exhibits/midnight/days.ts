/** Days of an odd length, each from its first instant. */
export const DAYS = [
  { label: 'Clocks forward', place: 'New York, 8 March', zone: 'America/New_York', start: Date.UTC(2026, 2, 8, 5) },
  { label: 'Clocks back', place: 'New York, 1 November', zone: 'America/New_York', start: Date.UTC(2026, 10, 1, 4) },
  {
    label: 'Half an hour',
    place: 'Lord Howe, 4 October',
    zone: 'Australia/Lord_Howe',
    start: Date.UTC(2026, 9, 3, 13, 30),
  },
];

export const DAY = 86_400_000;

/** An hour passes in a quarter of a second. */
export const TIME_LAPSE = 14_400;
