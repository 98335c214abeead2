import { clamp } from '@sundown/core';
import { removeEntity } from 'bitecs';
import { fell, loseLife, settle } from '../street/blows.ts';
import { STICK, type Hunt } from './hunt.ts';

export function blastPlayer(hunt: Hunt, thrower: number, at: number) {
  settle(hunt, thrower, 'holstered');
  loseLife(hunt, 'blast', hunt.Figure.lane[thrower], at);
}

/** A blast takes whoever the stick is nearer to at that moment. */
export function burnFuses(hunt: Hunt) {
  const { Stick, Figure } = hunt;
  for (const { entity: stick, age } of hunt.fuses.update(hunt.moved.settled)) {
    const [thrower, at] = [Stick.thrower[stick], hunt.settled - age];
    const lane = Figure.lane[thrower];
    const reach = Stick.place[stick] === 'returned' ? clamp((at - Stick.since[stick]) / STICK.flightBack, 0, 1) : 0;
    removeEntity(hunt.world, stick);
    if (Figure.stance[thrower] !== 'drawn') continue;
    hunt.events.push({ type: 'blast', lane, reach });
    if (reach >= 0.5) {
      fell(hunt, thrower, Stick.caughtAt[stick]);
      hunt.lastBlow.at = at;
    } else blastPlayer(hunt, thrower, at);
  }
}
