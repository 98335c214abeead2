import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ATMOSPHERES } from '../../../../art/atmospheres.ts';
import type { Builder } from '../../../../art/builder.ts';
import { vary } from '../../../../art/colour.ts';
import { butte, mesa, rock } from '../../../../art/landscape.ts';
import { mirror, points, times } from '../../../../art/patterns.ts';
import { ORIGIN, type Triple } from '../../../../art/placement.ts';
import { cactus, pricklyPear } from '../../../../art/plants.ts';
import { barrel, coveredWagon, crate, longhorn } from '../../../../art/props.ts';
import type { Place } from './ground.ts';

function tent(builder: Builder, position: Triple, turn: number, canvas: string) {
  builder.at({ position, rotation: [0, turn, 0] }, () => {
    builder.extrude(canvas, points('-2,0 2,0 0,2.9'), 3.4, [0, 0, -3.4]);
    builder.extrude(PALETTE.plum, points('-0.8,0 0.8,0 0,2.2'), 0.03, ORIGIN);
    mirror((side) => builder.rod(PALETTE.woodDark, [side * 2.1, 0, 0.08], [-side * 0.35, 3.4, 0.08], 0.07));
  });
}

function campfire(builder: Builder, position: Triple) {
  builder.at({ position }, () => {
    times(8, (stone) => rock(builder, [0.8 * Math.cos(stone * 0.79), 0, 0.8 * Math.sin(stone * 0.79)], 0.2));
    mirror((side) => builder.rod(PALETTE.woodDark, [side * 0.6, 0.05, 0.2], [-side * 0.2, 0.45, 0], 0.1));
    builder.cylinder(PALETTE.orange, [0.01, 0.4, 1.2], [0, 0.8, 0], { glow: 1, sides: 5, shade: 0 });
    builder.cylinder(PALETTE.lamp, [0.01, 0.25, 0.7], [0, 0.55, 0.25], { glow: 1, sides: 5, shade: 0 });
    builder.halo([0, 0.8, 0.3], 4);
  });
}

/** A natural arch, with its feet on either side of the origin. */
function arch(builder: Builder) {
  times(15, (_, along) => {
    const angle = along * Math.PI;
    const size = 2.5 - 1.15 * Math.sin(angle);
    const stone = [PALETTE.rock, PALETTE.rockPale, PALETTE.rockDark][Math.floor(Math.sin(angle) * 5) % 3];
    const position = [8.5 * Math.cos(angle), 10.2 * Math.sin(angle), 0] as const;
    builder.ball(vary(stone), [size * 1.15, size * 1.05, size], position, { sides: 7, smooth: false });
  });
}

export const canyon: Place = {
  atmosphere: ATMOSPHERES.dawn,
  light: [-0.85, 0.45, 0.6],
  disc: [0, 0.085, -1],
  soil: '#f5bb8a',
  build({ solid, flat }) {
    flat.at({ position: [0, 0, -32] }, arch);
    mirror((side) => {
      mesa(flat, [side * 24, 0, -30], { radius: 7, height: 15 + side * 2 });
      butte(flat, [side * 34, 0, -75], { radius: 9, height: 20 - side * 3, side: -side });
      mesa(flat, [side * 36, 0, -260], { radius: 14, height: 20 + side * 5 });
    });
    tent(solid, [-9.5, 0, -13], 0.45, PALETTE.cream);
    tent(solid, [13.5, 0, -17], -0.5, PALETTE.teal);
    coveredWagon(solid, [8.2, 0, -19], 1.1, -1.1);
    campfire(solid, [-7.4, 0, -5]);
    cactus(solid, [9, 0, -6], 1.25);
    cactus(solid, [-3.6, 0, -24], 1.1);
    barrel(solid, [-6.3, 0, -13], 1.1);
    crate(solid, [-11, 0, -8], 1);
    pricklyPear(solid, [-5.9, 0, 1.2], 0.8);
    rock(solid, [3.2, 0, -14], 0.9);
    longhorn(solid, [3.1, 1.1, -13.2], 0.8);
  },
};
