import { removeComponent } from 'bitecs';
import { createInput, type Hands, takeControls, emptyHands } from '../world/input.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { isRacing } from '../world/readouts.ts';
import { TAKES_OVER } from '../world/tuning.ts';
import { addPilot } from './pilot.ts';

/** From here on the kart drives itself, and takes no notice of its seat's actions. */
export function leaveRace(race: RaceWorld, kart: number) {
  removeComponent(race.world, kart, race.Racing);
  race.Input[kart] = createInput();
  addPilot(race, kart, TAKES_OVER.afterRace);
}

export function retire(race: RaceWorld, kart: number, { isTimeUp = false } = {}) {
  if (!isRacing(race, kart)) return;
  race.timing.retire(kart);
  leaveRace(race, kart);
  race.emit(kart, { type: 'retire', isTimeUp });
}

/** Lets a computer race in a person's place. The kart remembers its last rev, so this earns no second start boost. */
export function handOver(race: RaceWorld, kart: number) {
  if (!isRacing(race, kart)) return;
  takeControls(race.Input[kart], emptyHands());
  addPilot(race, kart, TAKES_OVER.whileAway);
  if (race.isOnline) race.Pilot[kart].pace = TAKES_OVER.onlinePace;
}

export function handBack(race: RaceWorld, kart: number, hands: Hands) {
  if (!isRacing(race, kart)) return;
  removeComponent(race.world, kart, race.Pilot);
  takeControls(race.Input[kart], hands);
}
