import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Object3D } from 'three';
import { Builder } from '../art/mesh/builder.ts';
import { building, type Shop, SHOPS } from '../art/scenery/buildings.ts';
import { mix } from '../art/mesh/colour.ts';
import { createHalos } from '../art/mesh/halos.ts';
import { butte, desertFloor, mesa, patch, pebble, rock, rut } from '../art/scenery/landscape.ts';
import { points, times } from '../art/mesh/patterns.ts';
import { cactus, pricklyPear, tuft } from '../art/scenery/plants.ts';
import { barrel, bunting, coveredWagon, crate } from '../art/scenery/props.ts';
import { jitter, random } from '../art/mesh/random.ts';
import { waterTower, windmillTower } from '../art/scenery/towers.ts';

type Lot = { shop: Shop } & Record<'x' | 'z' | 'turn', number>;

const NEAR_LOTS: Lot[] = [
  { shop: SHOPS.saloon, x: -12.6, z: -4.6, turn: 0.95 },
  { shop: SHOPS.store, x: -9.4, z: -15.5, turn: 1.1 },
  { shop: SHOPS.bank, x: 12.4, z: -5, turn: -0.95 },
  { shop: SHOPS.hotel, x: 11.2, z: -16.5, turn: -1.2 },
];
const FAR_LOTS: Lot[] = [
  { shop: SHOPS.barber, x: -8.2, z: -25, turn: 1.2 },
  { shop: SHOPS.jail, x: -7.2, z: -36, turn: 1.2 },
  { shop: SHOPS.sheriff, x: 9.6, z: -30, turn: -1.3 },
];

const BUTTES = [
  { x: -44, z: -190, radius: 15, height: 30, side: 1 },
  { x: 56, z: -230, radius: 17, height: 34, side: -1 },
  { x: -130, z: -230, radius: 36, height: 62, side: 1 },
  { x: 172, z: -300, radius: 34, height: 70, side: -1 },
];

export const WINDMILL = { position: [15.4, 0, -44], rotation: [0, -0.3, 0], scale: 1.12 } as const;

/** All that stands still on Main Street, which runs along −z into the sunset. */
export function createStreet({ hasStage = false } = {}): Object3D[] {
  // A stage hides the far end, and its players need the triangles.
  const town = new Builder({ coarse: hasStage });
  const land = new Builder({ coarse: hasStage });
  addNearEnd(town);
  if (!hasStage) addFarEnd(town);
  addGround(land, hasStage ? 30 : 90);
  for (const { x, z, ...size } of BUTTES) butte(land, [x, 0, z], size);
  if (!hasStage) addHorizon(land);
  return [town.build(), land.build({ castShadow: false }), createHalos(town.halos).mesh];
}

function addShops(town: Builder, lots: readonly Lot[]) {
  for (const { shop, x, z, turn } of lots)
    town.at({ position: [x, 0, z], rotation: [0, turn, 0] }, () => building(town, shop));
}

function addNearEnd(town: Builder) {
  addShops(town, NEAR_LOTS);
  waterTower(town, [-17, 0, -36], 1.2);
  for (const [x, z] of points('-6.3,-8.4 -5.8,-9.5 7,-7.6 8.9,-2.6')) barrel(town, [x, 0, z], 1.05);
  crate(town, [7.2, 0, -9.4], 1.1);
  crate(town, [7.3, 1.1, -9.5], 0.75);
  pricklyPear(town, [9.7, 0, 3.6], 1.25, 0.5);
  rock(town, [8.6, 0, 3.2], 0.45);
  // Beyond the edges of a 16:9 screen, for wider ones.
  cactus(town, [-14.5, 0, 3.5], 1.3);
  cactus(town, [18.5, 0, -1], 1.5);
  rock(town, [-12.6, 0, 4.4], 0.7);
}

function addFarEnd(town: Builder) {
  addShops(town, FAR_LOTS);
  town.at(WINDMILL, windmillTower);
  bunting(town, [-9.8, 7.2, -8.5], [9.8, 7.2, -20.2], { flags: 28, size: 0.55 });
  coveredWagon(town, [5.6, 0, -24], 1, -0.5);
  barrel(town, [-5.6, 0, -21], 1.05);
  crate(town, [-5.6, 0, -29]);
  cactus(town, [-3.4, 0, -66], 1.2);
  cactus(town, [8, 0, -70], 1.7);
}

function addGround(land: Builder, pebbles: number) {
  desertFloor(land);
  times(50, (index) => {
    const colour = mix(PALETTE.sand, index % 3 ? PALETTE.dirt : PALETTE.cream, random(0.12, 0.3));
    patch(land, [jitter(10), -0.045 + index * 0.0008, random(-40, 14)], [random(0.6, 2), random(0.8, 2.4)], colour);
  });
  for (const x of [-1.9, -0.5, 0.7, 2.1]) land.at({ position: [x, 0, 18] }, () => rut(land, 104, x * 0.2 - 0.44));
  times(pebbles, () => pebble(land, [jitter(9), 0, random(-25, 14)], random(0.04, 0.11)));
  times(40, (index) => tuft(land, [(index % 2 ? 1 : -1) * random(4.5, 8.5), 0, random(-45, 6)], random(0.7, 1.2)));
}

function addHorizon(land: Builder) {
  butte(land, [-62, 0, -420], { radius: 24, height: 36, side: 1 });
  butte(land, [78, 0, -520], { radius: 30, height: 34, side: -1 });
  mesa(land, [-36, 0, -640], { radius: 30, height: 15 });
  mesa(land, [44, 0, -760], { radius: 26, height: 21 });
  mesa(land, [0, 0, -1000], { radius: 150, height: 11 });
}
