import type { Cause } from '../world/events.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { isBeingRescued } from '../world/readouts.ts';
import { endBoost, endDrift, isFalling } from './kart.ts';

const TURN = 2 * Math.PI;

/** A kart's tin star has stopped something. */
export function block(race: RaceWorld, kart: number, by: number, cause: Cause) {
  race.emit(kart, { type: 'hit', by, cause, isBlocked: true });
  race.emit(kart, { type: 'blocked' });
}

/** Lands a blast or a hazard on a kart. */
export function hit(race: RaceWorld, kart: number, by: number, cause: Cause) {
  if (isBeingRescued(race, kart) || isFalling(race, kart)) return;
  if (race.shields.has(kart)) return block(race, kart, by, cause);
  if (race.stuns.hit(kart) !== 'stunned') return race.emit(kart, { type: 'shrugged' });
  race.Motion[kart].spin += TURN;
  endDrift(race, kart);
  endBoost(race, kart);
  race.emit(kart, { type: 'hit', by, cause, isBlocked: false });
  race.emit(kart, { type: 'spin', by, duration: race.stuns.Stun.remaining[kart] });
}
