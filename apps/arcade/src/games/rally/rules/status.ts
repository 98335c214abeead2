import type { Command } from '@sundown/core';
import { HAND_OVER, type Phrase } from '../../contract.ts';
import { heatsOf, type RallyGame, isAbandoned, isHeatToCome } from './game-state.ts';
import { onlyRivalsRemain } from './waits.ts';
import { ActionType } from './world/controls.ts';
import { LAPS } from './world/lengths.ts';

/* How a game stands, for the shell. */

/** The races that the people have behind them, whether or not the rivals are home. */
const racesDriven = (game: RallyGame) =>
  game.state.races.length + Number(game.state.phase === 'racing' && onlyRivalsRemain(game) && !isHeatToCome(game));

export const isDecided = (game: RallyGame) => isAbandoned(game) || racesDriven(game) === game.tracks.length;

export function progress(game: RallyGame): Phrase {
  const { race, state, tracks } = game;
  const lap = Math.max(0, ...race.peopleRacing().map((kart) => race.timing.Racer.lap[kart]));
  const count = tracks.length;
  const heats = heatsOf(game).length;
  if (heats > 1 && state.races.length === racesDriven(game) && !['standings', 'over'].includes(state.phase)) {
    return {
      id: 'progress.heat',
      values: { race: state.races.length + 1, count, heat: state.heats.length + 1, heats },
    };
  }
  if (state.phase === 'waiting') return { id: 'progress.afterRace', values: { race: state.races.length, count } };
  if (count === 1) return lap > 0 ? { id: 'progress.lap', values: { lap, laps: LAPS } } : { id: 'progress.over' };
  if (lap === 0) return { id: 'progress.afterRace', values: { race: racesDriven(game), count } };
  return { id: 'progress.cupLap', values: { race: state.races.length + 1, count, lap } };
}

export function restartCost(game: RallyGame): Phrase | undefined {
  if (isDecided(game)) return undefined;
  const count = racesDriven(game);
  if (count > 0) return { id: 'restartCost', values: { count } };
  return game.state.heats.length > 0 ? { id: 'restartCost.heat' } : undefined;
}

/** A seat that is handed over can't act, so it is taken back first. */
export const giveUp = ({ race: { seats }, seating }: RallyGame): Command[] =>
  seats.flatMap(({ computer }, player) => {
    if (computer) return [];
    const takeBack = seating.isComputer[player] ? [{ player, type: HAND_OVER, value: 0 }] : [];
    return [...takeBack, { player, type: ActionType.giveUp, value: 1 }];
  });
