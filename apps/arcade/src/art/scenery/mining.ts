import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { type Colour, vary } from '../mesh/colour.ts';
import { mirror, points, times } from '../mesh/patterns.ts';
import { ALONG_Z, type Point } from '../../stage/placement.ts';

const TUB = points('-1,0 1,0 1.35,1.3 -1.35,1.3');
const SILVER = '#dcf0ff';

/** A line along x, centred on the origin. */
export function rails(builder: Builder, length: number): void {
  times(Math.round(length / 1.4), (_, along) =>
    builder.plank(vary(PALETTE.woodDark, 0.2), [0.5, 0.14, 3], [(along - 0.5) * (length - 1), 0.02, 0]),
  );
  mirror((side) => builder.plank(PALETTE.steel, [length, 0.16, 0.16], [0, 0.12, side], { shade: 0.2 }));
}

/** Runs along x. */
export function oreCart(builder: Builder, position: Point, ore: Colour = SILVER): void {
  builder.at({ position, scale: 1.3 }, () => {
    builder.extrude(vary('#b8584a', 0.2), TUB, 1.6, [0, 0.55, -0.8], { glow: 0.2 });
    builder.plank(PALETTE.iron, [2.9, 0.16, 1.8], [0, 1.85, 0]);
    mirror((end) => {
      builder.cylinder(PALETTE.iron, [0.4, 0.4, 1.8], [end * 0.7, 0.5, 0], { rotation: ALONG_Z });
      builder.ball(ore, [0.75, 0.55, 0.65], [end * 0.5, 1.95, 0], { sides: 5, smooth: false, glow: 0.7 });
    });
  });
}
