import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../art/mesh/builder.ts';
import { vary } from '../../../art/mesh/colour.ts';
import { points, starPoints, times } from '../../../art/mesh/patterns.ts';
import type { Point } from '../../../stage/placement.ts';

const SACK = points('0,0 0.42,0 0.56,0.3 0.44,0.68 0.14,0.92 0.3,1.16 0,1.1');

export function moneyBag(builder: Builder, position: Point, size: number) {
  builder.at({ position, scale: size }, () => {
    builder.lathe(vary('#e8cc98'), SACK, undefined, { sides: 8, smooth: true });
    builder.cylinder(PALETTE.red, [0.18, 0.18, 0.08], [0, 0.92, 0], { sides: 6 });
    builder.extrude(PALETTE.felt, starPoints(5, 0.2, 0.09), 0.04, [0, 0.4, 0.52]);
  });
}

/** A pyramid with `rows` bars at its foot. */
export function goldBars(builder: Builder, position: Point, rows: number, size = 1) {
  builder.at({ position, scale: size }, () =>
    times(rows, (row) =>
      times(rows - row, (bar) => {
        const middle = [(bar - (rows - row - 1) / 2) * 0.68, 0.17 + row * 0.34, 0] as const;
        builder.plank(vary(PALETTE.gold), [0.6, 0.32, 1.1], middle, { glow: 0.45 });
      }),
    ),
  );
}
