import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ATMOSPHERES } from '../../../../art/lighting/atmospheres.ts';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { vary } from '../../../../art/mesh/colour.ts';
import { mirror, points, roundedRectangle, times } from '../../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../../art/mesh/random.ts';
import { butte, rock } from '../../../../art/scenery/landscape.ts';
import { cactus } from '../../../../art/scenery/plants.ts';
import { lantern, longhorn } from '../../../../art/scenery/props.ts';
import { ORIGIN, type Triple } from '../../../../stage/placement.ts';
import type { Place } from './place.ts';

const STONE = '#c8c0dc';
/** Round the figures and beyond the gate, as x and z. */
const GRAVES = points(
  '-6,1 -7.6,-4 -10,-7 -6.8,-10 -11.5,-12 7,-3.5 9.6,-6.5 6.6,-10 11.5,-11 -2.6,-11.5 2.5,-12 -1.5,-27 3,-31 0.6,-38 -4.5,-35',
);

function grave(builder: Builder, [x, z]: readonly number[], index: number) {
  builder.at({ position: [x, 0, z], rotation: [jitter(0.1), jitter(0.3), jitter(0.12)] }, () => {
    if (index % 3 === 1) {
      builder.box(vary(PALETTE.woodPale), [0.2, 1.8, 0.12], [0, 0.9, 0]);
      builder.box(vary(PALETTE.woodPale), [1, 0.2, 0.14], [0, 1.25, 0]);
    } else {
      builder.extrude(vary(STONE), roundedRectangle(0.9, 2.2, 0.44), 0.2, [0, 0.1, 0], { bevel: 0.04 });
      builder.sign('RIP', [0.6, 0.34], [0, 0.72, 0.26], PALETTE.plum);
    }
    // Marigolds.
    times(4, () => builder.ball(PALETTE.orange, 0.1, [jitter(0.5), 0.08, random(0.3, 0.7)], { sides: 5, glow: 0.7 }));
    builder.cylinder(PALETTE.lamp, [0.05, 0.06, 0.24], [0.55, 0.12, 0.4], { glow: 1, sides: 5 }); // candle
    builder.halo([0.55, 0.3, 0.4], 1.5);
  });
}

function gate(builder: Builder) {
  mirror((side) => {
    builder.box(PALETTE.wood, [0.5, 6.6, 0.5], [side * 3.8, 3.3, 0], { rotation: [0, 0, -side * 0.02] });
    lantern(builder, [side * 4.5, 5, 0.3], 1.8);
    times(28, (picket) => {
      const lean = { rotation: [0, 0, jitter(0.1)] } as const;
      const outline = points('-0.16,0 0.16,0 0.16,1.5 0,1.8 -0.16,1.5');
      builder.extrude(vary(STONE), outline, 0.06, [side * (4.6 + picket * 0.75), jitter(0.12), 0], lean);
    });
    builder.plank(PALETTE.woodDark, [21, 0.14, 0.06], [side * 14.5, 1.1, -0.05]);
  });
  builder.box(PALETTE.woodDark, [9, 1.4, 0.3], [0, 6.3, 0.3], { rotation: [0, 0, -0.02] });
  builder.sign('BOOT HILL', [6.4, 1.1], [0, 6.3, 0.48], PALETTE.lamp);
  longhorn(builder, [0, 7.5, 0.5], 1.2);
}

function deadTree(builder: Builder, position: Triple, size: number) {
  const bough = (path: string, radii: number[]) =>
    builder.tube(
      PALETTE.woodDark,
      points(path).map(([x, y]): Triple => [x, y, 0]),
      radii,
      { sides: 6, smooth: false },
    );
  builder.at({ position, scale: size }, () => {
    bough('0,0 0.3,2 -0.3,4 0.4,6.5', [0.55, 0.35, 0.22, 0.02]);
    bough('0.2,2.4 1.5,3.4 2.1,4.8 3.2,5.2', [0.25, 0.16, 0.02]);
    bough('-0.1,3.2 -1.4,4 -2.8,4.1 -3.3,5', [0.22, 0.13, 0.02]);
    bough('-1.3,4 -1.5,5 -1.1,5.8', [0.11, 0.02]);
    rock(builder, ORIGIN, 0.7, PALETTE.plum);
  });
}

export const bootHill: Place = {
  // Brighter than a real night, so that a draw is as easy to see as anywhere else.
  atmosphere: { ...ATMOSPHERES.night, sun: '#c8d2ff', sunTint: '#a0a4d8' },
  light: [-0.7, 0.55, 0.75],
  disc: [-0.25, 0.15, -1],
  soil: '#d8bcc0',
  build({ solid, flat }) {
    solid.at({ position: [0, 0, -17] }, gate);
    GRAVES.forEach((spot, index) => grave(solid, spot, index));
    deadTree(solid, [-11, 0, -21], 1.35);
    deadTree(solid, [13, 0, -24], 1.1);
    cactus(solid, [7.5, 0, -30], 1.3);
    flat.ball('#8a7cc0', [34, 5, 14], [4, -0.5, -58], { sides: 16, smooth: false }); // the hill
    butte(flat, [-75, 0, -150], { radius: 14, height: 24 });
    butte(flat, [60, 0, -170], { radius: 15, height: 30, side: -1 });
  },
};
