import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import type { Builder } from '../mesh/builder.ts';
import { rock } from './landscape.ts';
import { mirror, times } from '../mesh/patterns.ts';
import type { Point } from '../../stage/placement.ts';

const FLAME = { glow: 1, sides: 5, shade: 0 };

/** Two logs and two flames in a ring of stones, 2 m across at size 1. */
export function campfire(builder: Builder, position: Point, size = 1) {
  builder.at({ position, scale: size }, () => {
    times(8, (stone) =>
      rock(builder, new Vector3().setFromCylindricalCoords(0.8, (stone * Math.PI) / 4, 0), 0.24, PALETTE.iron),
    );
    mirror((side) => builder.rod(PALETTE.woodDark, [side * 0.6, 0.05, 0.2], [-side * 0.2, 0.45, 0], 0.1));
    builder.cylinder(PALETTE.orange, [0, 0.45, 1.2], [0, 0.8, 0], FLAME);
    builder.cylinder(PALETTE.lamp, [0, 0.28, 0.7], [0, 0.55, 0.25], FLAME);
    builder.halo([0, 0.8, 0.3], 4 * size);
  });
}
