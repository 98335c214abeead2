import { entitiesWith } from '@sundown/core';
import type { Hunt } from './hunt.ts';

export function stickOf(hunt: Hunt, thrower: number): number | undefined {
  return entitiesWith(hunt.world, hunt.Stick).find((stick) => hunt.Stick.thrower[stick] === thrower);
}

export function moveStick({ Stick }: Hunt, stick: number, place: Hunt['Stick']['place'][number], at: number) {
  Stick.place[stick] = place;
  Stick.since[stick] = at;
}
