import { hasComponent } from 'bitecs';
import { GUNMEN } from '../base/roles.ts';
import { holsterAll, loseLife, setStance } from './shots.ts';
import type { Street } from './street.ts';

export function shootPlayer(street: Street, gunman: number, at: number) {
  holsterAll(street);
  setStance(street, gunman, 'fired');
  loseLife(street, 'tooSlow', street.Figure.lane[gunman], at);
}

/** A gunman whose window has passed fires, and the others holster. */
export function returnFire(street: Street) {
  const { world, Figure } = street;
  for (const { entity, age } of street.stop.expired) {
    const isGunman = hasComponent(world, entity, Figure) && GUNMEN.includes(Figure.role[entity]);
    if (isGunman && Figure.stance[entity] === 'drawn') shootPlayer(street, entity, street.clock.settled - age);
  }
}
