import { playersOf } from '../base/base.ts';
import { phaseEndedAt, setTimer } from '../base/timers.ts';
import { PACE, ROUNDS_TO_WIN, winsOf, type Duel } from './duel.ts';

/** Stands everyone up again, and brings on the next rival if the last is beaten. */
export function regroup(duel: Duel) {
  const at = phaseEndedAt(duel, 'rest');
  if (at === undefined) return;
  const isNewMatch = duel.flow.rival !== null && winsOf(duel).includes(ROUNDS_TO_WIN);
  if (isNewMatch) {
    duel.flow.rival!++;
    for (const duellist of playersOf(duel)) duel.Duellist.wins[duellist] = 0;
  }
  duel.flow.phase = 'entrance';
  setTimer(duel, duel.phaseTimer, at + (isNewMatch ? PACE.entrance : PACE.rest / 2));
  duel.events.push({ type: 'gather' });
}
