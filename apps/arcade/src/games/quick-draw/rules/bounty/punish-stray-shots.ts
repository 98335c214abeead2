import { loseLife, setStance, targetOf } from '../street/shots.ts';
import type { Street } from '../street/street.ts';

/** Shooting at townsfolk costs a life, whether their hands are up yet or not. */
export function punishStrayShots(street: Street) {
  const target = targetOf(street, 'townsfolk');
  if (!target) return;
  setStance(street, target.figure, 'down');
  loseLife(street, 'bystander', target.lane, target.at);
}
