import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../art/mesh/builder.ts';
import { hat, HATS } from '../../../art/cast/hats.ts';
import { mirror, points, starPoints, times } from '../../../art/mesh/patterns.ts';
import { ORIGIN } from '../../../stage/placement.ts';
import { coin, revolver } from '../../../art/scenery/props.ts';
import { jitter } from '../../../art/mesh/random.ts';

const BOTTLE = points('0.44,0 0.5,0.1 0.5,1.25 0.2,1.7 0.18,2.2 0.23,2.22 0.23,2.32 0,2.32');

function stack(builder: Builder, x: number, z: number, height: number) {
  times(height, (level) => coin(builder, [x + jitter(0.035), 0.05 + level * 0.105, z + jitter(0.035)]));
}

function die(builder: Builder, x: number, z: number, turn: number, pips: string) {
  builder.at({ position: [x, 0.27, z], rotation: [0, turn, 0] }, () => {
    builder.soft(PALETTE.cream, [0.54, 0.54, 0.54], ORIGIN, { radius: 0.1 });
    for (const [across, down] of points(pips)) {
      builder.cylinder(PALETTE.ink, [0.05, 0.05, 0.02], [across * 0.13, 0.27, down * 0.13]);
    }
    mirror((side) => {
      builder.ball(PALETTE.ink, [0.05, 0.05, 0.012], [side * 0.11, side * 0.11, 0.27], { sides: 6 });
      builder.ball(PALETTE.ink, [0.012, 0.06, 0.06], [side * 0.27, 0, 0], { sides: 6 });
    });
  });
}

/** What the last players left lying about, each drawn round its own origin. */
export const CLUTTER = {
  winnings(builder: Builder) {
    stack(builder, 0, 0, 6);
    stack(builder, 0.85, -0.2, 3);
    stack(builder, 0.9, 0.65, 1);
    stack(builder, -0.8, -0.6, 1);
  },
  stake(builder: Builder) {
    stack(builder, 0, 0, 6);
    stack(builder, 0.75, 0.2, 1);
  },
  dice(builder: Builder) {
    die(builder, 0.08, -0.42, 0.4, '-1,-1 1,-1 0,0 -1,1 1,1');
    die(builder, -0.08, 0.42, 1.1, '-1,-1 0,0 1,1');
  },
  bottle(builder: Builder) {
    const round = { smooth: true, sides: 16 };
    builder.at({ scale: 0.92 }, () => {
      builder.lathe('#d9782a', BOTTLE, ORIGIN, { ...round, glow: 0.2 });
      builder.cylinder(PALETTE.cream, [0.515, 0.515, 0.7], [0, 0.7, 0], round);
      builder.cylinder(PALETTE.woodPale, [0.16, 0.14, 0.25], [0, 2.42, 0]);
      builder.extrude(PALETTE.red, starPoints(5, 0.26, 0.12), 0.04, [-0.14, 0.7, 0.49], { rotation: [0, -0.28, 0] });
    });
  },
  gun(builder: Builder) {
    builder.at({ position: [0.6, 0.27, 0.2], rotation: [0, -1.45, Math.PI / 2], scale: 1.7 }, revolver);
  },
  hat(builder: Builder) {
    const look = { ...HATS.stetson, band: PALETTE.red };
    builder.at({ position: [0, 0.3, 0], rotation: [0.05, -0.9, 0], scale: 1.1 }, () => hat(builder, look));
  },
};
