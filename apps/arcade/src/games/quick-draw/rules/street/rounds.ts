import { setTimer } from '../base/timers.ts';
import { holsterAll } from './shots.ts';
import type { Round, Street } from './street.ts';

export function closeRound(street: Street) {
  const perfect = street.flow.flawless && street.flow.round.kind === 'wave';
  if (perfect) street.flow.perfectWaves++;
  holsterAll(street);
  street.timers.remove(street.phaseTimer);
  street.flow.phase = 'over';
  street.events.push({ type: 'end', perfect, lastShot: street.flow.lastShot.fairLane });
}

/** Has a round's figures walk in `rest` after the last shot. */
export function planRound(street: Street, round: Round, rest: number) {
  street.flow.round = round;
  street.flow.phase = 'break';
  setTimer(street, street.phaseTimer, street.flow.lastShot.at + rest);
}
