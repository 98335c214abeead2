import { timeToMidnight } from '@sundown/core';
import type { Input } from '../../rig/exhibit.ts';
import { DAYS, TIME_LAPSE } from './days.ts';

export function exact() {
  let day = DAYS[0];
  let elapsed = 0;

  return {
    begin: ({ value }: Input) => ([day, elapsed] = [DAYS[value], 0]),
    update: (dt: number) => (elapsed += dt * TIME_LAPSE),
    read() {
      // In a game: timeToMidnight(Date.now())
      const now = day.start + Math.round(elapsed);
      return { left: timeToMidnight(now, day.zone) };
    },
  };
}
