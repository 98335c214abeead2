import { knockDown, targetOf } from './shots.ts';
import type { Street } from './street.ts';

/** Runs after early and late shots have been dealt with, so any shot that still finds a bandit is fair. */
export function scoreHits(street: Street) {
  const target = targetOf(street, 'bandit', 'feinter');
  if (target) knockDown(street, target.figure, target.at);
}
