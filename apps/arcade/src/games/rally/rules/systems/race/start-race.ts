import { TIME_LIMITS } from '../../world/lengths.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isPersonsKart } from '../../world/readouts.ts';

export function startRace(race: RaceWorld) {
  if (race.state.time !== 0) return;
  race.timing.start();
  race.events.push({ type: 'go' });
  if (race.switches.noTimeLimits) return;
  for (const kart of race.karts()) {
    race.timers.deadline.add(kart, { duration: TIME_LIMITS[isPersonsKart(race, kart) ? 'race' : 'rival'] });
  }
}
