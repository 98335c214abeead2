import type { Command } from '@sundown/core';
import { HAND_OVER, type Phrase } from '../../contract.ts';
import { type RallyGame, isAbandoned } from './game-state.ts';
import { ActionType } from './world/controls.ts';
import { LAPS } from './world/lengths.ts';
import { onlyRivalsRemain } from './world/readouts.ts';

/* How a game stands, for the shell. */

/** The races that the people have behind them, whether or not the rivals are home. */
const racesDriven = ({ race, state: { races, phase } }: RallyGame) =>
  races.length + Number(phase === 'racing' && onlyRivalsRemain(race));

export const isDecided = (game: RallyGame) => isAbandoned(game) || racesDriven(game) === game.tracks.length;

export function progress(game: RallyGame): Phrase {
  const { race, state, tracks } = game;
  const lap = Math.max(0, ...race.peopleRacing().map((kart) => race.timing.Racer.lap[kart]));
  const count = tracks.length;
  if (count === 1) return lap > 0 ? { id: 'progress.lap', values: { lap, laps: LAPS } } : { id: 'progress.over' };
  if (lap === 0) return { id: 'progress.afterRace', values: { race: racesDriven(game), count } };
  return { id: 'progress.cupLap', values: { race: state.races.length + 1, count, lap } };
}

export function restartCost(game: RallyGame): Phrase | undefined {
  const count = racesDriven(game);
  return count === 0 || isDecided(game) ? undefined : { id: 'restartCost', values: { count } };
}

/** A seat that is handed over can't act, so it is taken back first. */
export const giveUp = ({ race: { seats }, seating }: RallyGame): Command[] =>
  seats.flatMap(({ computer }, player) => {
    if (computer) return [];
    const takeBack = seating.isComputer[player] ? [{ player, type: HAND_OVER, value: 0 }] : [];
    return [...takeBack, { player, type: ActionType.giveUp, value: 1 }];
  });
