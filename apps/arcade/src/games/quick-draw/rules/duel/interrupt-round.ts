import { PAUSE } from '@sundown/core';
import { hasSeen } from '../cues/cue.ts';
import { SIGNALS_FORGIVEN, type Duel } from './duel.ts';
import { awaitSignal } from './open-round.ts';

/** After a pause the signal comes anew, unless a shot is already waiting to be judged. */
export function interruptRound(duel: Duel) {
  const { action, switches, seats, Duellist, now } = duel;
  if (action?.type !== PAUSE) return;
  const isUndecided = duel.phase === 'live' && !duel.deadlines.has(duel.director);
  const isSpoiling = switches.pauseSpoilsSignal && duel.rival !== null && hasSeen(duel, duel.signal);
  if (isSpoiling && isUndecided) duel.signalsPaused++;
  if (isUndecided && duel.signalsPaused <= SIGNALS_FORGIVEN) {
    awaitSignal(duel, now, { rivalMayJump: !switches.pauseCalmsRival });
  } else if (isSpoiling) {
    // The signal stands, and a press on resuming would be no reaction to it, so the player's turn is over.
    Duellist.pressedAt[seats[0]] = Math.min(Duellist.pressedAt[seats[0]], now);
  }
}
