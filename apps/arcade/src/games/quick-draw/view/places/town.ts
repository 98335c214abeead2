import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ATMOSPHERES } from '../../../../art/lighting/atmospheres.ts';
import { points, times } from '../../../../art/mesh/patterns.ts';
import { jitter } from '../../../../art/mesh/random.ts';
import { building, SHOPS, type Shop } from '../../../../art/scenery/buildings.ts';
import { butte, mesa, rock, rut } from '../../../../art/scenery/landscape.ts';
import { cactus, pricklyPear } from '../../../../art/scenery/plants.ts';
import { barrel, bunting, coin, coveredWagon, crate, wagonWheel } from '../../../../art/scenery/props.ts';
import { waterTower, windmill } from '../../../../art/scenery/towers.ts';
import type { Layers, Place } from './place.ts';

/** Where across the horizon each stands, and its height. */
const FAR_MESAS = points('-320,30 -165,16 -70,22 82,13 150,24 330,34');

/** One grand front between two smaller ones, across a rutted street. */
function street({ solid, flat }: Layers, [left, middle, right]: readonly Shop[]) {
  solid.at({ position: [0, 0, -19], scale: 1.12 }, () => {
    building(solid, middle);
    bunting(solid, [-4.8, 3.25, 2.4], [4.8, 3.25, 2.4], { sag: 0.05, size: 0.42 });
  });
  solid.at({ position: [-13.6, 0, -18], rotation: [0, 0.3, 0] }, () => building(solid, left));
  solid.at({ position: [15.2, 0, -19], rotation: [0, -0.12, 0] }, () => building(solid, right));
  for (const x of [-5.9, 6, -9.3]) barrel(solid, [x, 0, -15.8], 1.1);
  for (const z of [-2.4, -3.9, -8, -9.5]) {
    flat.at({ position: [-20, 0, z], rotation: [0, -Math.PI / 2, 0] }, () => rut(flat, 40, z));
  }
  butte(flat, [-88, 0, -150], { radius: 14, height: 25 });
  butte(flat, [96, 0, -170], { radius: 15, height: 27, side: -1 });
  butte(flat, [-58, 0, -230], { radius: 14, height: 30, side: -1 });
  for (const [x, height] of FAR_MESAS) mesa(flat, [x, 0, -440], { radius: 22, height, sides: 8 });
  // Beyond the edges of a 16:9 screen, for wider ones.
  cactus(solid, [-20.5, 0, -15], 1.3);
  cactus(solid, [20, 0, -13], 1.5);
}

export const mainStreet: Place = {
  atmosphere: ATMOSPHERES.sunset,
  light: [0.85, 0.4, 0.55],
  disc: [0.272, 0.05, -1],
  soil: PALETTE.sand,
  build(layers) {
    const { solid } = layers;
    street(layers, [SHOPS.store, SHOPS.saloon, SHOPS.bank]);
    waterTower(solid, [-21.6, 0, -44]);
    crate(solid, [-8.9, 0, -6], 1.1);
    crate(solid, [-7.9, 0, -5.7], 0.65);
    wagonWheel(solid, [-11.6, 0.85, -15.6], 0.8, [-0.25, 0.3, 0]);
    cactus(solid, [-13, 0, -48], 1.4);
    pricklyPear(solid, [-7.4, 0, -1.8], 1);
    rock(solid, [6.6, 0, -1.5], 0.55);
  },
};

export const bank: Place = {
  atmosphere: ATMOSPHERES.noon,
  light: [-0.5, 0.8, 0.6],
  disc: [-0.24, 0.2, -1],
  soil: PALETTE.sand,
  build(layers) {
    const { solid, detail } = layers;
    street(layers, [SHOPS.barber, { ...SHOPS.bank, width: 9.5, floors: 2, awning: undefined }, SHOPS.jail]);
    windmill(solid, [14, 0, -44]);
    coveredWagon(solid, [-9.6, 0, -9], 1.1, 1.1);
    cactus(solid, [-12, 0, -40], 1.4);
    crate(solid, [8.2, 0, -5], 1.1);
    crate(solid, [-5.9, 0, 1], 0.8);
    // The robbers dropped some.
    times(22, (_, along) => coin(detail, [along * 7 + jitter(1.2), 0.03, -14 + along * 11 + jitter(1)], 0.45));
  },
};
