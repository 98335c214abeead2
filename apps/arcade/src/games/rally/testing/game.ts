import { withRules } from '../../game.ts';
import { rally as listed } from '../index.ts';
import { startRally } from '../rules/simulation.ts';
import { buildTrack } from '../tracks/build.ts';

export const rally = await withRules(listed);

/** The game with every race on a plan, or without one, as it is. */
export function gameOn(plan?) {
  if (!plan) return rally;
  const track = buildTrack(plan);
  const start = (options, seed, { seats = rally.seats(options), rulesVersion = rally.rulesVersion } = {}) =>
    startRally({ options, seats, seed, rulesVersion }, () => track);
  return { ...rally, start };
}
