import type { Shot } from '../../stage/framing.ts';
import { DECK } from './bandstand.ts';
import { LINE } from './line-up.ts';

/** Metres of ground below the feet, and from the feet to the top of a label over the tallest hat. */
const ROOM = { below: 1.1, above: 5.9 };

/** The whole stage, up to its sign. */
export const STAGE_SHOT: Shot = { x: 0, y: 4.2, z: DECK.front, width: 13, height: 10.6 };

/** The line-up, of whom the highest stands `raised` metres up. */
export function lineShot(count: number, raised: number): Shot {
  const height = ROOM.below + ROOM.above + raised;
  return { x: 0, y: height / 2 - ROOM.below, z: LINE.z, width: Math.max(8, count * LINE.spacing + 1.2), height };
}
