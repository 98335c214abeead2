import { PAUSE } from '@sundown/core';
import { isComputer, playersOf } from '../base/base.ts';
import { hasSeen } from '../cues/cue.ts';
import { SIGNALS_FORGIVEN, type Duel } from './duel.ts';
import { awaitSignal } from './open-round.ts';

/** In a roll call some have fired before others are named. If the calls begin again, they do so for everyone. */
function forgetShots(duel: Duel) {
  const { times } = duel.flow.rounds.at(-1)!;
  for (const [seat, duellist] of playersOf(duel).entries()) {
    if (typeof times[seat] !== 'number') continue;
    times[seat] = null;
    duel.Duellist.pressedAt[duellist] = Infinity;
  }
}

/** After a pause the signal comes anew, unless a shot is already waiting to be judged. */
export function interruptRound(duel: Duel) {
  const { stop, switches, Duellist, flow, clock } = duel;
  if (stop.action?.type !== PAUSE) return;
  const [climber] = playersOf(duel);
  const isUndecided = flow.phase === 'live' && !duel.deadlines.has(duel.phaseTimer);
  const isPersonOnLadder = flow.rival !== null && !isComputer(duel, climber);
  const isSpoiling = switches.pauseSpoilsSignal && isPersonOnLadder && hasSeen(duel, climber);
  if (isSpoiling && isUndecided) flow.signalsPaused++;
  if (isUndecided && flow.signalsPaused <= SIGNALS_FORGIVEN) {
    if (flow.trick) forgetShots(duel);
    awaitSignal(duel, clock.now, { computersMayJump: !switches.pauseCalmsRival });
  } else if (isSpoiling) {
    // The signal stands, and a press on resuming would be no reaction to it, so the player's turn is over.
    Duellist.pressedAt[climber] = Math.min(Duellist.pressedAt[climber], clock.now);
  }
}
