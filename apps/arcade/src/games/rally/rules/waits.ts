import { isAbandoned, type RallyGame } from './game-state.ts';
import { TIME_LIMITS } from './world/lengths.ts';
import { isPiloted } from './world/readouts.ts';

/* Who and what a game waits for. */

/** The seats with a person in them at present, who has not given up. */
const presentIn = ({ race, state, seating }: RallyGame) =>
  [...race.seats.keys()].filter((seat) => !seating.isComputer[seat] && !state.hasGivenUp[seat]);

/** The seats whose people are at the wheel. */
export const driversIn = ({ race }: RallyGame) =>
  race.peopleRacing().flatMap((kart) => (isPiloted(race, kart) ? [] : race.Kart.seat[kart]));

const areReady = ({ state }: RallyGame, seats: readonly number[]) => seats.every((seat) => state.isReady[seat]);

function isGone({ race, state }: RallyGame, kart: number): boolean {
  const awayFor = race.state.time - state.handedOverAt[race.Kart.seat[kart]];
  return isPiloted(race, kart) && (!race.isOnline || awayFor >= TIME_LIMITS.comeBack);
}

/** Whether it only remains to watch. A kart that is handed over is a rival here, unless nobody is left to wait for it. */
export function onlyRivalsRemain(game: RallyGame): boolean {
  const racing = game.race.peopleRacing();
  return racing.length === 0 || (racing.every((kart) => isGone(game, kart)) && presentIn(game).length > 0);
}

/** Whether all who are watching the rivals drive home have asked not to. */
export const isSkipAgreed = (game: RallyGame) => areReady(game, presentIn(game));

function limitOfStandings(game: RallyGame): number {
  const present = presentIn(game);
  if (present.length > 0 && areReady(game, present)) return 0;
  if (game.race.switches.noTimeLimits) return Infinity;
  if (present.length === 0) return TIME_LIMITS.unattendedStandings;
  return TIME_LIMITS[game.race.isOnline ? 'onlineStandings' : 'standings'];
}

/** Milliseconds until a phase of waiting ends. Infinite for any other. */
export function waitLeft(game: RallyGame): number {
  const { phase, phaseTime } = game.state;
  if (phase === 'racing' || phase === 'over') return Infinity;
  if (isAbandoned(game) || (phase === 'waiting' && areReady(game, driversIn(game)))) return 0;
  return Math.max(0, (phase === 'standings' ? limitOfStandings(game) : TIME_LIMITS[phase]) - phaseTime);
}
