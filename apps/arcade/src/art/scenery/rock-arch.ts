import { Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import type { Builder } from '../mesh/builder.ts';
import type { Colour } from '../mesh/colour.ts';
import { rock, type Stone } from './landscape.ts';
import { mirror, type Point2, times } from '../mesh/patterns.ts';
import type { Triple } from '../../stage/placement.ts';
import { jitter, random } from '../mesh/random.ts';

/** Metres from the middle of the opening to either foot. */
export const ARCH_HALF_SPAN = 8.9;

/** One level bed of rock, wider or narrower at its top by `taper`. */
function stratum(builder: Builder, colour: Colour, [x, y]: Point2, [width, height, depth]: Triple, taper: number) {
  const corners = times(18, (index) => {
    const top = index % 2;
    const angle = (Math.floor(index / 2) / 9) * 2 * Math.PI + 0.2;
    const reach = (top ? taper : 1) * random(0.93, 1.07);
    // Squarer than a circle.
    const across = Math.sign(Math.cos(angle)) * Math.abs(Math.cos(angle)) ** 0.6;
    return new Vector3(across * width * reach, top * height + jitter(0.15), Math.sin(angle) * depth * reach);
  });
  builder.add(new ConvexGeometry(corners), colour, [x, y, 0], { shade: 0.35 });
}

/** Two leaning legs that meet under a slab. It is 18 m tall, and opens along z. */
export function rockArch(builder: Builder, stone: Stone) {
  mirror((side) => {
    stratum(builder, stone.dark, [side * 14.8, -1], [5.6, 4.3, 5], 0.8);
    stratum(builder, stone.mid, [side * 13.8, 3], [4.2, 4.4, 3.8], 0.8);
    stratum(builder, stone.pale, [side * 13.4, 7.1], [3.7, 1.4, 3.4], 1);
    stratum(builder, stone.mid, [side * 12.6, 8.2], [3.4, 3, 3], 1.35);
    stratum(builder, stone.dark, [side * 10.4, 10.9], [5.2, 2.2, 3.4], 1.3);
    times(4, () => rock(builder, [side * random(12.5, 19), -0.3, random(3, 7)], random(1.4, 3), stone.mid));
  });
  stratum(builder, stone.mid, [0, 12.7], [15.5, 2.2, 4], 1.1);
  stratum(builder, stone.pale, [-2.5, 14.7], [14, 1.3, 4.4], 0.96);
  stratum(builder, stone.mid, [-9, 15.8], [5.5, 2.4, 3], 0.8);
}
