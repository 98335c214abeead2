import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ATMOSPHERES } from '../../../../art/lighting/atmospheres.ts';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { mirror, points } from '../../../../art/mesh/patterns.ts';
import { campfire } from '../../../../art/scenery/campfire.ts';
import { butte, mesa, rock, SANDSTONE } from '../../../../art/scenery/landscape.ts';
import { cactus, pricklyPear } from '../../../../art/scenery/plants.ts';
import { barrel, coveredWagon, crate, longhorn } from '../../../../art/scenery/props.ts';
import { rockArch } from '../../../../art/scenery/rock-arch.ts';
import { ORIGIN, type Triple } from '../../../../stage/placement.ts';
import type { Place } from './place.ts';

function tent(builder: Builder, position: Triple, turn: number, canvas: string) {
  builder.at({ position, rotation: [0, turn, 0] }, () => {
    builder.extrude(canvas, points('-2,0 2,0 0,2.9'), 3.4, [0, 0, -3.4]);
    builder.extrude(PALETTE.plum, points('-0.8,0 0.8,0 0,2.2'), 0.03, ORIGIN);
    mirror((side) => builder.rod(PALETTE.woodDark, [side * 2.1, 0, 0.08], [-side * 0.35, 3.4, 0.08], 0.07));
  });
}

export const canyon: Place = {
  atmosphere: ATMOSPHERES.dawn,
  light: [-0.85, 0.45, 0.6],
  disc: [0, 0.085, -1],
  soil: '#f5bb8a',
  build({ solid, flat }) {
    flat.at({ position: [0, 0, -36], scale: 0.78 }, () => rockArch(flat, SANDSTONE));
    mirror((side) => {
      mesa(flat, [side * 24, 0, -30], { radius: 7, height: 15 + side * 2 });
      butte(flat, [side * 34, 0, -75], { radius: 9, height: 20 - side * 3, side: -side });
      mesa(flat, [side * 36, 0, -260], { radius: 14, height: 20 + side * 5 });
    });
    tent(solid, [-9.5, 0, -13], 0.45, PALETTE.cream);
    tent(solid, [12.2, 0, -15], -0.5, PALETTE.teal);
    coveredWagon(solid, [7, 0, -21], 1.1, -1.1);
    campfire(solid, [-7.4, 0, -5]);
    cactus(solid, [9.6, 0, -4.5], 1.25);
    cactus(solid, [-3.6, 0, -24], 1.1);
    barrel(solid, [-6.3, 0, -13], 1.1);
    crate(solid, [-11, 0, -8], 1);
    pricklyPear(solid, [-5.9, 0, 1.2], 0.8);
    rock(solid, [3.2, 0, -14], 0.9);
    longhorn(solid, [3.1, 1.1, -13.2], 0.8);
  },
};
