import { STEP } from '../../../contract.ts';
import type { Race } from '../race.ts';

/** Records a time trial's only kart from GO to the line. */
export function recordGhost(race: Race) {
  const { recorders, board } = race;
  const [kart] = race.karts;
  if (race.isTrial && race.time === 0) recorders.add(kart);
  else recorders.update(STEP);
  if (recorders.has(kart) && board.Racer.finished[kart]) race.ghost = recorders.finish(kart, board.Racer.time[kart]);
}
