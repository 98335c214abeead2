import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ORIGIN } from '../../stage/placement.ts';
import type { Builder } from '../mesh/builder.ts';

/** Where the fuse of a stick ends. */
export const FUSE_TIP = [0.12, 0.68, 0] as const;

/** A lit stick, upright and centred on the origin. */
export function dynamite(builder: Builder) {
  builder.cylinder(PALETTE.red, [0.14, 0.14, 0.8], ORIGIN, { smooth: true, sides: 10, glow: 0.4 });
  builder.cylinder(PALETTE.cream, [0.145, 0.145, 0.16], ORIGIN, { smooth: true, sides: 10, inked: false });
  builder.rod(PALETTE.cream, [0, 0.4, 0], FUSE_TIP, 0.025);
  builder.ball(PALETTE.flash, 0.08, FUSE_TIP, { glow: 1, inked: false });
}
