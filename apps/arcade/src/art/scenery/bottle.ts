import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ORIGIN } from '../../stage/placement.ts';
import type { Builder } from '../mesh/builder.ts';
import { points } from '../mesh/patterns.ts';

const BOTTLE = points('0,-0.42 0.2,-0.42 0.22,-0.36 0.22,0.08 0.08,0.26 0.08,0.46 0.1,0.5 0,0.5');

/** Upright, centred on the origin and 0.9 m tall. */
export function glassBottle(builder: Builder, glass: string) {
  builder.lathe(glass, BOTTLE, ORIGIN, { smooth: true, glow: 0.45 });
  builder.cylinder(PALETTE.cream, [0.23, 0.23, 0.24], [0, -0.14, 0], {
    smooth: true,
    sides: 10,
    inked: false,
    glow: 0.3,
  });
}
