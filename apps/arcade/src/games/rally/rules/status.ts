import { onlyRivalsRemain, peopleRacing } from './people.ts';
import type { Rally } from './rally.ts';
import { LAPS } from './tuning.ts';

/* How a game stands, for the shell. */

/** The races that the people have behind them, whether or not the rivals are home. */
const racesDriven = ({ race, races, phase }: Rally) =>
  races.length + Number(phase === 'racing' && onlyRivalsRemain(race));

export const isDecided = (rally: Rally) => rally.isGivenUp || racesDriven(rally) === rally.raceCount;

export function describeProgress(rally: Rally): string {
  const { race, races, raceCount } = rally;
  const laps = peopleRacing(race).map((kart) => race.board.Racer.lap[kart]);
  if (raceCount === 1) return laps.length > 0 ? `Lap ${Math.max(...laps)} of ${LAPS}` : 'Race over';
  if (laps.length === 0) return `After race ${racesDriven(rally)} of ${raceCount}`;
  return `Race ${races.length + 1} of ${raceCount}, lap ${laps[0]}`;
}

export function restartCost(rally: Rally): string | undefined {
  const count = racesDriven(rally);
  if (count === 0 || isDecided(rally)) return undefined;
  return count === 1 ? '1 finished race' : `${count} finished races`;
}
