import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { mirror, starPoints, times } from '../../../../art/mesh/patterns.ts';
import { ORIGIN, type Triple } from '../../../../stage/placement.ts';

/* Each is centred on its origin, and far larger than life so that it reads at speed. */

export const FUSE_TIP: Triple = [0.25, 1.15, 0];

export function itemCrate(builder: Builder): void {
  builder.plank(PALETTE.teal, [1.3, 1.3, 1.3], ORIGIN, { glow: 0.75 });
  mirror((side) => {
    builder.plank(PALETTE.woodPale, [1.5, 0.2, 1.5], [0, side * 0.66, 0], { glow: 0.45 });
    mirror((end) => builder.plank(PALETTE.woodPale, [0.22, 1.3, 0.22], [side * 0.63, 0, end * 0.63], { glow: 0.45 }));
  });
  // Each star runs right through, to show on two faces.
  mirror((_, turn) =>
    builder.at({ rotation: [0, (turn * Math.PI) / 2, 0] }, () =>
      builder.extrude(PALETTE.gold, starPoints(5, 0.52, 0.24), 1.4, [0, -0.03, -0.7], { glow: 1, shade: 0 }),
    ),
  );
}

export function dynamite(builder: Builder): void {
  times(3, (stick) => {
    const position: Triple = [Math.sin(stick * 2.1) * 0.22, 0, Math.cos(stick * 2.1) * 0.22];
    builder.cylinder('#f0403a', [0.22, 0.22, 1.3], position, { sides: 6, glow: 0.6 });
  });
  builder.cylinder(PALETTE.cream, [0.46, 0.46, 0.26], ORIGIN, { sides: 6, glow: 0.6 });
  builder.rod(PALETTE.ink, [0, 0.6, 0], FUSE_TIP, 0.05, { sides: 3, inked: false });
}

export function tinStar(builder: Builder): void {
  builder.extrude(PALETTE.gold, starPoints(5, 0.62, 0.32), 0.14, [0, 0, -0.07], { glow: 0.85, shade: 0.3 });
  builder.cylinder(PALETTE.flash, [0.17, 0.17, 0.2], ORIGIN, {
    rotation: [Math.PI / 2, 0, 0],
    sides: 6,
    glow: 1,
    inked: false,
  });
}

export function chili(builder: Builder): void {
  const pod: Triple[] = [
    [0.1, 0.55, 0],
    [0.15, 0, 0],
    [-0.1, -0.5, 0],
    [-0.6, -0.7, 0],
  ];
  builder.tube('#f0302a', pod, [0.26, 0.3, 0.18, 0.02], { steps: 5, sides: 6, glow: 0.7 });
  builder.cylinder(PALETTE.cactus, [0.05, 0.32, 0.22], [0.1, 0.64, 0], { sides: 6, glow: 0.6 });
  builder.rod(PALETTE.cactus, [0.1, 0.7, 0], [0.3, 1, 0], 0.06, { sides: 3, glow: 0.6 });
}

/** Level, with a radius of 1, in white for tinting. */
export function hoop(builder: Builder): void {
  builder.ring(PALETTE.white, [1, 0.06], ORIGIN, {
    rotation: [Math.PI / 2, 0, 0],
    around: 3,
    sides: 24,
    glow: 1,
    shade: 0,
  });
}

/** One metre along z, and one across, in white for tinting. */
export function dash(builder: Builder): void {
  builder.plank(PALETTE.white, [1, 1, 1], ORIGIN, { glow: 1, shade: 0.4 });
}
