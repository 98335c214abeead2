import { createInput } from './input.ts';
import { seatPilot } from './pilot/pilot.ts';
import type { Race } from './race.ts';
import { SKILLS } from './tuning.ts';

/** From here on the kart drives itself, and is deaf to its player. */
export function leaveRace(race: Race, kart: number, status: 'finished' | 'retired') {
  race.Progress[kart].status = status;
  race.Input[kart] = createInput();
  seatPilot(race, kart, SKILLS.normal);
}

export function retire(race: Race, kart: number, { isTimeUp = false } = {}) {
  if (race.Progress[kart].status !== 'racing') return;
  race.board.retire(kart);
  leaveRace(race, kart, 'retired');
  race.emit(kart, { type: 'retire', isTimeUp });
}
