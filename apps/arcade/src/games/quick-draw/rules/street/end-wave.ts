import { closeRound } from './rounds.ts';
import { standingFigures, type Street } from './street.ts';

/** A wave, or a bout with a boss, is over when no threat is left standing. */
export function endWave(street: Street) {
  const { Figure } = street;
  const { phase, round } = street.flow;
  if (phase !== 'live' || (round.kind !== 'wave' && round.kind !== 'boss')) return;
  if (standingFigures(street).every((figure) => Figure.role[figure] === 'townsfolk')) closeRound(street);
}
