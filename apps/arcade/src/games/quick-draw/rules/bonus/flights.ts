import { addComponent, addEntity } from 'bitecs';
import { setTimer } from '../base/timers.ts';
import type { Flight, Hunt } from '../bounty/hunt.ts';

interface Launch {
  lane: number;
  at: number;
  lasts: number;
  slot?: number;
}

/** Puts a bottle or a bullet in the air. Its timer runs out when it lands. */
export function launch(hunt: Hunt, kind: Flight, { lane, at, lasts, slot = 0 }: Launch) {
  const entity = addEntity(hunt.world);
  addComponent(hunt.world, entity, kind);
  kind.lane[entity] = lane;
  kind.since[entity] = at;
  kind.slot[entity] = slot;
  setTimer(hunt, entity, at + lasts);
}
