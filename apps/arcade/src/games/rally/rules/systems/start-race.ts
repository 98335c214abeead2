import type { Race } from '../race.ts';
import { TIME_LIMITS } from '../tuning.ts';

export function startRace(race: Race) {
  if (race.time !== 0) return;
  race.board.start();
  race.events.push({ type: 'go' });
  if (race.switches.noTimeLimits) return;
  for (const kart of race.karts) {
    race.timers.deadline.add(kart, { duration: TIME_LIMITS[race.Entrant[kart].player === null ? 'rival' : 'race'] });
  }
}
