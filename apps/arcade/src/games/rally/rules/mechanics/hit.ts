import type { RaceWorld } from '../world/race-world.ts';
import { isBeingRescued } from '../world/readouts.ts';
import { endBoost, endDrift, isFalling } from './kart.ts';

const TURN = 2 * Math.PI;

/** Lands a blast or a hazard on a kart. */
export function hit(race: RaceWorld, kart: number, by: number) {
  if (isBeingRescued(race, kart) || isFalling(race, kart)) return;
  if (race.shields.has(kart)) return race.emit(kart, { type: 'blocked' });
  if (race.stuns.hit(kart) !== 'stunned') return race.emit(kart, { type: 'shrugged' });
  race.Motion[kart].spin += TURN;
  endDrift(race, kart);
  endBoost(race, kart);
  race.emit(kart, { type: 'spin', by, duration: race.stuns.Stun.remaining[kart] });
}
