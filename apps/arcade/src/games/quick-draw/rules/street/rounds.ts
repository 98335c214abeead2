import { setTimer } from '../cues/clocks.ts';
import { holsterAll } from './blows.ts';
import type { Round, Street } from './street.ts';

export function closeRound(street: Street) {
  const perfect = street.flawless && street.round.kind === 'wave';
  if (perfect) street.perfectWaves++;
  holsterAll(street);
  street.timers.remove(street.director);
  street.phase = 'over';
  street.events.push({ type: 'end', perfect, lastShot: street.lastBlow.fairLane });
}

/** Has a round's figures walk in `rest` after the last blow. */
export function planRound(street: Street, round: Round, rest: number) {
  street.round = round;
  street.phase = 'break';
  setTimer(street, street.director, street.lastBlow.at + rest);
}
