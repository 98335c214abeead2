import { clamp } from '@sundown/core';
import { removeEntity } from 'bitecs';
import { knockDown, loseLife, setStance } from '../street/shots.ts';
import { STICK, type Hunt } from './hunt.ts';

export function blastPlayer(hunt: Hunt, thrower: number, at: number) {
  setStance(hunt, thrower, 'holstered');
  loseLife(hunt, 'blast', hunt.Figure.lane[thrower], at);
}

/** A blast takes whoever the stick is nearer to at that moment. */
export function burnFuses(hunt: Hunt) {
  const { Stick, Figure } = hunt;
  for (const { entity: stick, age } of hunt.fuses.update(hunt.stop.settling)) {
    const [thrower, at] = [Stick.thrower[stick], hunt.clock.settled - age];
    const lane = Figure.lane[thrower];
    const reach = Stick.place[stick] === 'returned' ? clamp((at - Stick.since[stick]) / STICK.flightBack, 0, 1) : 0;
    removeEntity(hunt.world, stick);
    if (Figure.stance[thrower] !== 'drawn') continue;
    hunt.events.push({ type: 'blast', lane, reach });
    if (reach >= 0.5) {
      knockDown(hunt, thrower, Stick.caughtAt[stick]);
      hunt.flow.lastShot.at = at;
    } else blastPlayer(hunt, thrower, at);
  }
}
