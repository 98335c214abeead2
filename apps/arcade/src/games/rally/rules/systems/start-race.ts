import type { Race } from '../race.ts';

export function startRace(race: Race) {
  if (race.time !== 0) return;
  race.board.start();
  race.events.push({ type: 'go' });
}
