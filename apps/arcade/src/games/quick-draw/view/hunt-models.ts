import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../art/mesh/builder.ts';
import { mirror, times } from '../../../art/mesh/patterns.ts';
import { jitter } from '../../../art/mesh/random.ts';
import { coin } from '../../../art/scenery/props.ts';
import { ALONG_Z, ORIGIN } from '../../../stage/placement.ts';

const SAFE_GREEN = '#2f6f6a';

export const GLASS = ['#3fc98a', '#ffb03a', '#5ab4f0'];
/** Metres. */
export const SAFE_SIZE = { width: 2, height: 2.3, depth: 1.5 };

export function bullet(builder: Builder) {
  builder.ball(PALETTE.lamp, [0.06, 0.06, 0.5], ORIGIN, { glow: 1, sides: 6, inked: false });
}

/** Open at the front, with the loot inside. */
export function safeBody(builder: Builder) {
  const { width, height, depth } = SAFE_SIZE;
  builder.box(SAFE_GREEN, [width, height - 0.2, depth], [0, height / 2 + 0.1, 0], { bevel: 0.14 });
  builder.plank(PALETTE.ink, [width - 0.45, height - 0.65, 0.04], [0, height / 2 + 0.1, depth / 2], { inked: false });
  mirror((side) => builder.box(PALETTE.iron, [0.35, 0.3, depth - 0.1], [side * 0.72, 0.15, 0])); // feet
  times(12, (index) => {
    const [row, column] = [Math.floor(index / 3), index % 3];
    const position = [(column - 1) * 0.45 + jitter(0.06), 0.72 + row * 0.33, depth / 2 + 0.03 + row * 0.004] as const;
    coin(builder, position, 0.68, ALONG_Z);
  });
}

/** Hinged on its left edge, at the origin. */
export function safeDoor(builder: Builder) {
  const [width, height] = [SAFE_SIZE.width - 0.3, SAFE_SIZE.height - 0.5];
  builder.box('#3f9188', [width, height, 0.18], [width / 2, 0, 0.1]);
  const trim = { glow: 0.4, inked: false };
  mirror((side) => {
    builder.plank(PALETTE.gold, [width - 0.3, 0.05, 0.02], [width / 2, side * (height / 2 - 0.15), 0.2], trim);
    builder.plank(PALETTE.gold, [0.05, height - 0.3, 0.02], [width / 2 + side * (width / 2 - 0.15), 0, 0.2], trim);
    builder.cylinder(PALETTE.gold, [0.08, 0.08, 0.3], [0, side * 0.55, 0.15]); // hinge
  });
}

export function safeDial(builder: Builder) {
  builder.cylinder(PALETTE.steel, [0.2, 0.24, 0.2], ORIGIN, { rotation: ALONG_Z, sides: 12 });
  times(3, (spoke) => {
    const rotation = [0, 0, (spoke * Math.PI) / 3] as const;
    builder.box(PALETTE.gold, [0.85, 0.09, 0.09], [0, 0, 0.1], { rotation, glow: 0.3 });
  });
}
