import { check, finite, nonNegative, positive, whole } from '../check.ts';
import { EPSILON } from '../time/precision.ts';

const wholeSeconds = (name: string, time: number) => Math.floor((nonNegative(name, time) + EPSILON) / 1000);

/** `each` for every success directly before this one, up to `most`. */
export function streakBonus(before: number, { each, most = Infinity }: { each: number; most?: number }): number {
  check(most >= 0, 'most', '0 or more', most);
  return Math.min(whole('before', before, 0) * nonNegative('each', each), most);
}

/** `points`, less `lossPerSecond` for each whole second of `elapsed`, and at least 0. */
export function quickBonus(elapsed: number, { points, lossPerSecond }: { points: number; lossPerSecond: number }) {
  const lost = nonNegative('lossPerSecond', lossPerSecond) * wholeSeconds('elapsed', elapsed);
  return Math.max(finite('points', points) - lost, 0);
}

/** Gives `under` for each second under `par`, or takes `over` for each above it, by the seconds that a clock shows. */
export function timeBonus(elapsed: number, { par, under, over = 0 }: { par: number; under: number; over?: number }) {
  const spare = wholeSeconds('par', par) - wholeSeconds('elapsed', elapsed);
  return Math.max(spare, 0) * nonNegative('under', under) - Math.max(-spare, 0) * nonNegative('over', over);
}

/** All the `points` for `par` moves or fewer; beyond that the share par / moves of them, rounded down. */
export function efficiencyBonus(moves: number, { par, points }: { par: number; points: number }): number {
  const needed = Math.max(whole('moves', moves, 0), positive('par', par));
  return Math.floor((nonNegative('points', points) * par) / needed);
}
