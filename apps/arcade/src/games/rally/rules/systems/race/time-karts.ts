import { STEP } from '../../../../contract.ts';
import { leaveRace, retire } from '../../pilot/take-over.ts';
import { TIME_LIMITS } from '../../world/lengths.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isPersonsKart } from '../../world/readouts.ts';

function finish(race: RaceWorld, kart: number, time: number, age: number) {
  leaveRace(race, kart);
  race.emit(kart, { type: 'finish', time, place: race.timing.Racer.place[kart] });
  if (!isPersonsKart(race, kart)) return;
  for (const other of race.peopleRacing()) {
    race.timers.deadline.add(other, { duration: TIME_LIMITS.straggler, elapsed: age });
  }
}

/** Times gates, laps and finishes, and retires whoever is out of time. */
export function timeKarts(race: RaceWorld) {
  const { timing } = race;
  const overdue = race.timers.deadline.update(STEP);
  for (const event of timing.update(STEP)) {
    const { entity: kart, time } = event;
    if (event.type === 'checkpoint')
      race.emit(kart, { type: 'checkpoint', index: timing.Racer.passed[kart] - 1, time });
    else if (event.type === 'lap') race.emit(kart, { type: 'lap', lap: event.lap, lapTime: event.lapTime });
    else finish(race, kart, time, event.age);
  }
  for (const { entity } of overdue) retire(race, entity, { isTimeUp: true });
}
