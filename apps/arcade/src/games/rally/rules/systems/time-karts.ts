import { STEP } from '../../../contract.ts';
import { leaveRace, retire } from '../leave.ts';
import type { Race } from '../race.ts';
import { peopleRacing } from '../people.ts';
import { TIME_LIMITS } from '../tuning.ts';

function finish(race: Race, kart: number, time: number, age: number) {
  leaveRace(race, kart, 'finished');
  race.emit(kart, { type: 'finish', time, place: race.board.Racer.place[kart] });
  if (race.Entrant[kart].player === null) return;
  for (const other of peopleRacing(race)) {
    race.timers.deadline.add(other, { duration: TIME_LIMITS.straggler, elapsed: age });
  }
}

/** Runs the race board, and tells what it saw. */
export function timeKarts(race: Race) {
  const { board } = race;
  const overdue = race.timers.deadline.update(STEP);
  for (const event of board.update(STEP)) {
    const { entity: kart, time } = event;
    if (event.type === 'checkpoint') race.emit(kart, { type: 'checkpoint', index: board.Racer.passed[kart] - 1, time });
    else if (event.type === 'lap') race.emit(kart, { type: 'lap', lap: event.lap, lapTime: event.lapTime });
    else finish(race, kart, time, event.age);
  }
  for (const { entity } of overdue) retire(race, entity, { isTimeUp: true });
}
