import { DAY, TIME_LAPSE } from './days.ts';

export function naive() {
  let left = DAY;

  return {
    begin: () => (left = DAY), // ✗ Not every day has 24 hours.
    update(dt: number) {
      // ✗ Counts down with the game's step, which is capped to keep
      // the physics stable, and never looks at the calendar again.
      left -= Math.min(dt, 1000 / 30) * TIME_LAPSE;
      if (left <= 0) left += DAY;
    },
    read: () => ({ left }),
  };
}
