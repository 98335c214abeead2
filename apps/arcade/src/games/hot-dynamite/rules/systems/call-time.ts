import { isOver, type Camp } from '../camp.ts';
import { TIME_LIMIT } from '../tuning.ts';

export function callTime(camp: Camp) {
  if (!isOver(camp) && camp.state.clock.settled >= TIME_LIMIT) camp.state.endedAt = TIME_LIMIT;
}
