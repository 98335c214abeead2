import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Scene } from 'three';
import { ATMOSPHERES } from '../../../art/lighting/atmospheres.ts';
import { holdSceneryShadows } from '../../../art/lighting/scenery-shadows.ts';
import { addSky } from '../../../art/lighting/sky.ts';
import { addSunlight } from '../../../art/lighting/sunlight.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { mix } from '../../../art/mesh/colour.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { mirror, points, times } from '../../../art/mesh/patterns.ts';
import { random, seedLooks } from '../../../art/mesh/random.ts';
import { butte, desertFloor, patch, pebble, rock } from '../../../art/scenery/landscape.ts';
import { cactus, pricklyPear, tuft } from '../../../art/scenery/plants.ts';
import { barrel, bunting, coveredWagon, crate, lantern, longhorn, wagonWheel } from '../../../art/scenery/props.ts';
import { ORIGIN } from '../../../stage/placement.ts';
import { asDetail } from '../../../stage/quality.ts';

/** Brighter than a real night, so that every face can be read from a sofa. */
const MOONLIGHT = { ...ATMOSPHERES.night, sun: '#6f7cc8', sunTint: '#7470b8', haze: ['#4a489c', '#38347c'] } as const;
const SOIL = '#d8a884';

function tent(builder: Builder) {
  builder.extrude(PALETTE.cream, points('-2.6,0 2.6,0 0,3.6'), 4, [0, 0, -4]);
  builder.extrude(PALETTE.lamp, points('-1,0 1,0 0,2.7'), 0.05, ORIGIN, { glow: 0.9 }); // the lit doorway
  mirror((side) => builder.rod(PALETTE.woodDark, [side * 2.7, 0, 0.1], [-side * 0.4, 4.15, 0.1], 0.09));
  builder.halo([0, 1, 0.4], 5);
}

function powderStore(builder: Builder) {
  builder.box(PALETTE.woodDark, [2.3, 1.3, 1.4], [0, 0.65, 0]);
  builder.sign('TNT', [1.7, 0.85], [0, 0.65, 0.72], PALETTE.straw);
  crate(builder, [0.2, 1.3, 0], 0.9);
  barrel(builder, [1.9, 0, -0.3], 1.1);
}

function log(builder: Builder) {
  builder.rod(PALETTE.wood, [-1.1, 0, 0], [1.1, 0, 0], 0.3, { sides: 8, glow: 0.12 });
  builder.rod(PALETTE.woodPale, [-1.12, 0, 0], [1.12, 0, 0], 0.23, { sides: 8, glow: 0.3 }); // the sawn ends
  builder.rod(PALETTE.wood, [0.3, 0.1, 0], [0.55, 0.55, 0], [0.11, 0.07], { glow: 0.12 });
}

function pitchCamp(solid: Builder) {
  coveredWagon(solid, [-9.5, 0, -15], 1.3, 1.15);
  solid.at({ position: [10, 0, -13], rotation: [0, -0.45, 0] }, tent);
  solid.at({ position: [0, 0, -16], rotation: [0, -0.1, 0] }, powderStore);
  wagonWheel(solid, [-2.8, 0.9, -17], 0.95, [-0.25, 0.2, 0]);
  mirror((side) => {
    solid.rod(PALETTE.wood, [side * 5.6, 0, -17.5], [side * 5.8, 5.6, -17.5], 0.14);
    lantern(solid, [side * 5.6, 4.4, -17], 1.6);
    solid.at({ position: [side * 4.6, 0.3, 6], rotation: [0, side * 0.45, 0] }, log);
    pricklyPear(solid, [side * 12.5, 0, -2 + side], 1.2);
    rock(solid, [side * 13.5, 0, -6], 1.3, PALETTE.rock);
    lantern(solid, [side * 11, 0.5, -5.5], 1.5);
  });
  bunting(solid, [-5.8, 5.5, -17.5], [5.8, 5.5, -17.5], { sag: 0.9, flags: 14, size: 0.7 });
  longhorn(solid, [-5.75, 5.9, -17.3], 0.8);
  for (const [x, z] of points('-17,-13 17.5,-17 -3,-32 12,-36 -20,-34 26,-30'))
    cactus(solid, [x, 0, z], random(1.2, 1.7));
}

function layGround(flat: Builder, detail: Builder) {
  desertFloor(flat, SOIL);
  times(36, (index) => {
    const colour = mix(SOIL, index % 3 ? PALETTE.road : PALETTE.cream, random(0.12, 0.28));
    patch(flat, [random(-15, 15), -0.045 + index * 0.001, random(-18, 8)], [random(1, 3), random(0.4, 1)], colour);
  });
  patch(flat, [0, 0, 0], [1.9, 1.7], mix(SOIL, PALETTE.iron, 0.55)); // ash
  times(120, () => pebble(detail, [random(-14, 14), 0, random(-16, 9)], random(0.05, 0.13)));
  times(30, (index) => tuft(detail, [(index % 2 ? 1 : -1) * random(4.5, 15), 0, random(-20, 8)], random(0.5, 0.9)));
  butte(flat, [-75, 0, -150], { radius: 14, height: 13 });
  butte(flat, [8, 0, -230], { radius: 16, height: 12 });
  butte(flat, [78, 0, -170], { radius: 16, height: 17, side: -1 });
}

/** Builds the scenery, the moonlight and the sky. Call it once all that moves is in the scene, and the result before each draw. */
export function addCampsite(scene: Scene) {
  const movers = scene.getObjectsByProperty('castShadow', true);
  seedLooks(4);
  const [solid, flat, detail] = times(3, () => new Builder());
  pitchCamp(solid);
  layGround(flat, detail);
  scene.add(
    solid.build(),
    flat.build({ castShadow: false }),
    asDetail(detail.build({ castShadow: false })),
    createHalos(solid.halos).mesh,
  );
  const atmosphere = MOONLIGHT;
  const light = addSunlight(scene, {
    direction: [0.6, 0.6, 0.8],
    focus: [0, 2, -7],
    reach: 22,
    haze: [22, 150],
    atmosphere,
  });
  addSky(scene, {
    disc: [-0.26, 0.08, -1],
    discSize: 0.026,
    height: 0.14,
    clouds: [
      [-0.3, 0.1, 0.06],
      [0.33, 0.06, 0.05],
    ],
    atmosphere,
  });

  return holdSceneryShadows(light, movers);
}
