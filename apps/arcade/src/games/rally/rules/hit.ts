import { endBoost, endDrift } from './kart.ts';
import type { Race } from './race.ts';

const TURN = 2 * Math.PI;

/** Lands a blast on a kart. */
export function hit(race: Race, kart: number, by: number) {
  if (race.Progress[kart].rescuing) return;
  if (race.shields.has(kart)) return race.emit(kart, { type: 'blocked' });
  if (race.stuns.hit(kart) !== 'stunned') return race.emit(kart, { type: 'shrugged' });
  race.Motion[kart].spin += TURN;
  endDrift(race, kart);
  endBoost(race, kart);
  race.emit(kart, { type: 'spin', by, duration: race.stuns.Stun.remaining[kart] });
}
