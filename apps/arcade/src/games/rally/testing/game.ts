import { withRules } from '../../game.ts';
import { rally as listed } from '../index.ts';
import { startRally } from '../rules/simulation.ts';
import { buildTrack } from '../tracks/build.ts';

export const rally = await withRules(listed);

/** A sync test starts a game for every step, and a track is slow to build. */
const built = new WeakMap();

/** The game with every race on a plan, or without one, as it is. */
export function gameOn(plan?) {
  if (!plan) return rally;
  if (!built.has(plan)) built.set(plan, buildTrack(plan));
  const track = built.get(plan);
  const start = (options, seed, { seats = rally.seats(options), rulesVersion = rally.rulesVersion } = {}) =>
    startRally({ options, seats, seed, rulesVersion }, () => track);
  return { ...rally, start };
}
