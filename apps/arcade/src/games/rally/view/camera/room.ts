import { HEADROOM } from '../../tracks/bridges.ts';
import { sliceAt } from '../../tracks/course.ts';
import { distanceBetween, type Flat } from '../../tracks/geometry.ts';
import { locate, type Location } from '../../tracks/locate.ts';
import type { Track } from '../../tracks/track.ts';

/** Metres that a ceiling rises for each metre from its bridge, so that a camera ducks in good time. */
const DUCKING = 0.2;
const DECK_OVERHANG = 3; // m

/** The height of a bridge over a point, for someone at `level`. It is infinite on a track without one. */
export function ceilingAt(track: Track, point: Flat, level: number): number {
  let ceiling = Infinity;
  for (const { from, to } of track.bridges) {
    for (let distance = from; distance <= to; distance += 2 * track.spacing) {
      const deck = sliceAt(track, distance);
      if (deck.y - level < HEADROOM / 2) continue;
      const away = Math.max(0, distanceBetween(point, deck) - deck.wall - DECK_OVERHANG);
      ceiling = Math.min(ceiling, deck.y - Math.abs(deck.tilt) * deck.wall + away * DUCKING);
    }
  }
  return ceiling;
}

/** Like `locate`, but a camera that swings far out from a kart on a narrow fork is not taken to be by the road. */
export function locateCamera(track: Track, { x, z }: Flat, kart: Pick<Location, 'distance' | 'fork' | 'height'>) {
  const here = locate(track, x, z, kart.distance);
  if (kart.fork === undefined) return here;
  const { risk, start, forwardX, forwardZ, halfWidth } = track.forks[kart.fork];
  const offset = (z - start.z) * forwardX - (x - start.x) * forwardZ;
  const [clearance, side] = [halfWidth - Math.abs(offset), Math.sign(offset)];
  if (clearance <= here.clearance) return here;
  return {
    clearance,
    fenced: risk !== 'drop',
    height: kart.height,
    inwardX: side * forwardZ,
    inwardZ: -side * forwardX,
  };
}
