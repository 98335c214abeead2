import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import { mirror, points, times } from '../mesh/patterns.ts';
import { ORIGIN, type Point, type Triple } from '../../stage/placement.ts';

/** 12.5 m tall at size 1. */
export function waterTower(builder: Builder, position: Point, size = 1) {
  builder.at({ position, rotation: [0, 0.4, 0], scale: size }, () => {
    builder.onFourSides(() => {
      builder.rod(PALETTE.woodDark, [1.9, 0, 1.9], [1.3, 8, 1.3], 0.18); // leg
      mirror((side) => {
        builder.rod(PALETTE.wood, [side * 1.85, 0.6, 1.85], [-side * 1.6, 4.2, 1.6], 0.08);
        builder.rod(PALETTE.wood, [side * 1.6, 4.2, 1.6], [-side * 1.3, 7.8, 1.3], 0.08);
      });
    });
    builder.cylinder(PALETTE.woodDark, [2.6, 2.6, 0.25], [0, 8, 0], { sides: 10 }); // deck
    builder.cylinder(PALETTE.wood, [2, 2.15, 3], [0, 9.6, 0], { sides: 12 }); // tank
    mirror((side) => builder.cylinder(PALETTE.iron, [2.15, 2.18, 0.16], [0, 9.6 + side * 0.8, 0], { sides: 12 }));
    builder.cylinder(PALETTE.red, [0, 2.6, 1.5], [0, 11.8, 0], { sides: 12 }); // roof
  });
}

/** Where a windmill's wheel sits on its tower. */
export const WINDMILL_HUB: Triple = [0, 11, 0.5];

export function windmillTower(builder: Builder) {
  const corner = (level: number, side: number): Triple => [
    side * (1.3 - level * 0.26),
    level * 2.5,
    1.3 - level * 0.26,
  ];
  builder.onFourSides(() => {
    builder.rod(PALETTE.woodDark, corner(0, 1), [0.15, 11, 0.15], 0.12);
    times(4, (level) => builder.rod(PALETTE.woodDark, corner(level, 1), corner(level + 1, -1), 0.06));
  });
}

const SAIL = points('-0.08,0.4 0.08,0.4 0.4,2.2 -0.4,2.2');

/** Centred on the origin and facing +z, so that a mesh or a bone of its own can turn it. */
export function windmillWheel(builder: Builder) {
  times(12, (sail) =>
    builder.extrude(sail % 2 ? PALETTE.cream : PALETTE.red, SAIL, 0.05, ORIGIN, {
      rotation: [0, 0, (sail * Math.PI) / 6],
    }),
  );
  builder.ring(PALETTE.iron, [1.3, 0.05], [0, 0, 0.1]);
  builder.ball(PALETTE.iron, 0.42, ORIGIN, { sides: 6 });
}

/** A whole windmill that stands still, 13 m tall at size 1. */
export function windmill(builder: Builder, position: Point, size = 1, turn = -0.3) {
  builder.at({ position, rotation: [0, turn, 0], scale: size }, () => {
    windmillTower(builder);
    builder.at({ position: WINDMILL_HUB }, windmillWheel);
  });
}
