import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ATMOSPHERES } from '../../../../art/lighting/atmospheres.ts';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { vary } from '../../../../art/mesh/colour.ts';
import { mirror } from '../../../../art/mesh/patterns.ts';
import { butte, mesa, rock } from '../../../../art/scenery/landscape.ts';
import { oreCart, rails } from '../../../../art/scenery/mining.ts';
import { cactus } from '../../../../art/scenery/plants.ts';
import { barrel, crate, lantern } from '../../../../art/scenery/props.ts';
import { waterTower } from '../../../../art/scenery/towers.ts';
import type { Triple } from '../../../../stage/placement.ts';
import type { Place } from './place.ts';

function portal(builder: Builder) {
  builder.plank(PALETTE.ink, [5.6, 5.4, 3], [0, 2.7, -1.6], { glow: 1 }); // the dark inside
  builder.halo([0, 2.2, 0], 6, PALETTE.orange);
  mirror((side) => {
    builder.box(vary(PALETTE.wood), [0.7, 5.8, 0.7], [side * 3, 2.9, 0], { rotation: [0, 0, side * 0.04] });
    builder.rod(PALETTE.woodDark, [side * 2.9, 3.9, 0.1], [side * 1.6, 5.4, 0.1], 0.2);
    lantern(builder, [side * 3.7, 4.6, 0.6], 1.8);
    rock(builder, [side * 5.4, 0, -1], [2.4, 5.2, 2.4], PALETTE.rockDark);
  });
  builder.box(PALETTE.wood, [8, 0.75, 0.9], [0, 5.7, 0]); // lintel
  builder.box(PALETTE.woodDark, [6.4, 1.5, 0.25], [0, 6.95, 0.3], { rotation: [0, 0, 0.02] });
  builder.sign('LUCKY MINE', [5.6, 1.1], [0, 6.95, 0.45], PALETTE.lamp);
}

function powderCrate(builder: Builder, [x, y, z]: Triple, size: number) {
  crate(builder, [x, y, z], size, 0);
  builder.plank(PALETTE.red, [0.72 * size, 0.4 * size, 0.04], [x, y + size / 2, z + 0.56 * size], { glow: 0.3 });
  builder.sign('TNT', [0.6 * size, 0.32 * size], [x, y + size / 2, z + 0.6 * size]);
}

export const mine: Place = {
  atmosphere: ATMOSPHERES.dusk,
  light: [0.8, 0.45, 0.7],
  disc: [0.36, 0.075, -1],
  soil: '#ecc09a',
  build({ solid, flat }) {
    solid.at({ position: [0, 0, -19] }, portal);
    mesa(flat, [-1.5, 0, -32], { radius: 9, height: 13 });
    mesa(flat, [-15, 0, -36], { radius: 7, height: 9 });
    butte(flat, [-70, 0, -140], { radius: 14, height: 26 });
    butte(flat, [92, 0, -160], { radius: 14, height: 22, side: -1 });
    // The line runs out of the mine, and past the figures on their right.
    solid.at({ position: [7.6, 0, -8.4], rotation: [0, -0.95, 0], scale: 0.62 }, () => {
      rails(solid, 42);
      oreCart(solid, [0, 0.1, 0], PALETTE.gold);
      solid.halo([0, 2.8, 0], 3, PALETTE.gold);
    });
    waterTower(solid, [21, 0, -36], 0.9);
    powderCrate(solid, [-8.6, 0, -6], 1.3);
    powderCrate(solid, [-7.2, 0, -5.6], 0.9);
    powderCrate(solid, [-5.9, 0, 1.1], 0.8);
    lantern(solid, [-8.6, 1.6, -6], 1.3);
    for (const x of [-7.5, -8.8, 9]) barrel(solid, [x, 0, -15], 1.15);
    cactus(solid, [-13, 0, -13], 1.2);
    cactus(solid, [12.6, 0, -11], 1.2);
  },
};
