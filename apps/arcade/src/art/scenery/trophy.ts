import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ORIGIN } from '../../stage/placement.ts';
import type { Builder } from '../mesh/builder.ts';
import { mirror, points, starPoints } from '../mesh/patterns.ts';

export const METALS = { gold: PALETTE.gold, silver: '#dce4f4', bronze: '#e8935a' };

export interface Trophy {
  metal: keyof typeof METALS;
  /** Of the rivals that it was won against: a cup, a cup with a star on its lid, or one with a steer's horns too. */
  level: 'easy' | 'normal' | 'hard';
}

const RIBBONS = { easy: PALETTE.teal, normal: '#4a86e8', hard: PALETTE.red };
const CUP = points(
  '0.42,0.34 0.38,0.44 0.13,0.54 0.1,0.7 0.19,0.76 0.11,0.83 0.42,1.02 0.56,1.35 0.58,1.62 0.66,1.72 0.54,1.72 0,1.3',
);
const LID = points('0.56,1.72 0.42,1.88 0.12,1.98 0.06,2.1 0,2.1');
const SHINE = { glow: 0.6, smooth: true };

/** Stands on the origin and faces +z. It is 1.7 m tall, or 2.7 m with a lid. */
export function trophy(builder: Builder, { metal, level }: Trophy) {
  const [paint, ribbon] = [METALS[metal], RIBBONS[level]];
  builder.box(PALETTE.plum, [1, 0.34, 1], [0, 0.17, 0], { bevel: 0.06, glow: 0.4 });
  builder.plank(paint, [0.6, 0.16, 0.04], [0, 0.17, 0.5], { glow: 0.7, inked: false });
  builder.lathe(paint, CUP, ORIGIN, { ...SHINE, sides: 14 });
  builder.extrude(ribbon, starPoints(5, 0.24, 0.11), 0.1, [0, 1.36, 0.5], { glow: 0.7, inked: false, shade: 0 });
  mirror((side) => {
    builder.ring(paint, [0.27, 0.065], [side * 0.72, 1.3, 0], SHINE);
    builder.plank(ribbon, [0.15, 0.62, 0.04], [side * 0.98, 0.88, 0.05], { rotation: [0, 0, side * 0.2], glow: 0.6 });
  });
  if (level === 'easy') return;
  builder.lathe(paint, LID, ORIGIN, { ...SHINE, sides: 14 });
  builder.extrude(paint, starPoints(5, 0.36, 0.17), 0.12, [0, 2.34, -0.06], { glow: 0.8, shade: 0.2 });
  if (level === 'normal') return;
  mirror((side) => {
    const horn = points('0.35,1.8 0.85,1.86 1.2,2.1 1.22,2.55').map(([x, y]) => [side * x, y, 0] as const);
    builder.tube(PALETTE.cream, horn, [0.15, 0.13, 0.08, 0.01], { glow: 0.6, sides: 6 });
  });
}
