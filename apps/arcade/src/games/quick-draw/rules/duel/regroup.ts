import { phaseEndedAt, setTimer } from '../cues/clocks.ts';
import { PACE, ROUNDS_TO_WIN, winsOf, type Duel } from './duel.ts';

/** Stands everyone up again, and brings on the next rival if the last is beaten. */
export function regroup(duel: Duel) {
  const at = phaseEndedAt(duel, 'rest');
  if (at === undefined) return;
  const isNewMatch = duel.rival !== null && winsOf(duel).includes(ROUNDS_TO_WIN);
  if (isNewMatch) {
    duel.rival!++;
    for (const duellist of duel.seats) duel.Duellist.wins[duellist] = 0;
  }
  duel.phase = 'entrance';
  setTimer(duel, duel.director, at + (isNewMatch ? PACE.entrance : PACE.rest / 2));
  duel.events.push({ type: 'gather' });
}
