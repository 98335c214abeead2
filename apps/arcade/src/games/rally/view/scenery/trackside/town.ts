import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import { mix } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, pick, random } from '../../../../../art/mesh/random.ts';
import { building, type Shop, SHOPS, wallHeight } from '../../../../../art/scenery/buildings.ts';
import { barrel, bunting, crate } from '../../../../../art/scenery/props.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { alongFork, forkSpot } from '../../../tracks/forks.ts';
import { distanceBetween, type Flat } from '../../../tracks/geometry.ts';
import { locate } from '../../../tracks/locate.ts';
import type { Span } from '../../../tracks/plan.ts';
import type { Fork } from '../../../tracks/track.ts';
import { type Layers, within } from '../site/chunk.ts';
import { roadPoint } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import type { Steps } from '../steps.ts';
import { onlooker } from './crowd.ts';

/** Houses are built large, to stand tall beside the karts. */
const SCALE = 1.75;
/* Metres. */
const SETBACK = 6.6;
/** How far a house's corners reach beyond the disc that it claims. */
const CORNER = 7;
const BUNTING = { spacing: 38, height: 9.5, pole: 9.9 };

const STREET: readonly Shop[] = [
  ...Object.values(SHOPS),
  { ...SHOPS.hotel, name: 'OPERA', wall: PALETTE.violet, roofline: 'arch' },
  { ...SHOPS.store, name: 'FEED', wall: PALETTE.sage, accent: PALETTE.woodDark, awning: PALETTE.orange },
  { ...SHOPS.sheriff, name: 'LIVERY', wall: PALETTE.red, roofline: 'step' },
  { ...SHOPS.bank, name: 'POST', wall: PALETTE.cream, accent: PALETTE.blue, awning: PALETTE.red },
];

/** A shop facing +z, with a plain block to stand in for it. */
export function house({ standIn, ornate }: Layers, shop: Shop): void {
  const { width, floors, wall, accent } = shop;
  const height = wallHeight(shop) - 0.1;
  building(ornate, shop);
  // All of it lies just inside the real house, whose shadow it casts.
  standIn.plank(mix(wall, PALETTE.wood, 0.35), [width - 0.7, height - 0.5, 6.4], [0, height / 2 - 0.3, -3.6]); // walls
  standIn.plank(wall, [width - 0.2, height + 0.8, 0.2], [0, height / 2 + 0.4, -0.26]); // false front
  standIn.plank(wall, [width * 0.4, 1.1, 0.2], [0, height + 1.3, -0.26], { shade: 0 }); // its top
  standIn.plank(accent, [width * 0.76, 1.3, 0.3], [0, height + 0.2, 0.1]); // signboard
  // Porch roof.
  standIn.plank(shop.awning ?? accent, [width - 0.2, 0.12, 2.2], [0, 3.3, 1.1], { rotation: [0.2, 0, 0] });
  standIn.plank(PALETTE.woodPale, [width - 0.2, 0.3, 2.2], [0, 0.15, 1]); // porch
  standIn.plank(accent, [1.2, 2.4, 0.1], [0, 1.5, -0.12]); // door
  mirror((side) => {
    standIn.plank(PALETTE.cream, [0.26, height + 0.8, 0.2], [(side * width) / 2, height / 2 + 0.4, -0.1]);
    standIn.plank(PALETTE.cream, [0.18, 3, 0.18], [side * (width / 2 - 0.2), 1.6, 2]);
    times(floors, (floor) =>
      standIn.plank(PALETTE.lamp, [0.9, 1.3, 0.1], [side * width * 0.3, 1.85 + floor * 3, -0.12], { glow: 1 }),
    );
  });
}

/** Lines both sides of a stretch with shops, and strings bunting across it. */
export function* buildTown(site: Site, { from, to }: Span): Steps {
  const { track, layersAt, headroomAt } = site;
  for (const side of [-1, 1]) {
    let count = Math.round(from) + 2 * side + 2;
    for (let distance = from; distance < to; distance += 2) {
      // Stepping by four mixes the order, and still reaches each of the eleven.
      if (tryHouse(site, distance, side, STREET[(count * 4) % STREET.length])) count++;
      yield;
    }
  }
  for (let distance = from + BUNTING.spacing / 2; distance < to; distance += BUNTING.spacing) {
    if (!mirror((side) => canStand(site, distance, side)).every(Boolean)) continue;
    if (headroomAt(distance) < BUNTING.pole) continue;
    const { medium } = layersAt(distance);
    const [left, right] = mirror((side) => {
      const at = (rise: number) => roadPoint(track, distance, side * (sliceAt(track, distance).wall + 0.5), rise);
      medium.rod(PALETTE.woodDark, at(-0.5), at(BUNTING.pole), 0.17);
      return at(BUNTING.height);
    });
    bunting(medium, left, right, { sag: 1.4, flags: 16, size: 1.1 });
  }
}

const gapToLane = (fork: Fork, point: Flat) =>
  distanceBetween(point, forkSpot(fork, clamp(alongFork(fork, point), 0, fork.length))) - fork.halfWidth;

/** Whether there is land at the road's height, just outside its wall. */
function canStand({ track, isRaised, isChasm }: Site, distance: number, side: number): boolean {
  const { x, z } = roadPoint(track, distance, side * (sliceAt(track, distance).wall + 0.5));
  return !isRaised(distance) && !isChasm(x, z) && locate(track, x, z, distance).clearance < 0;
}

function tryHouse(site: Site, distance: number, side: number, shop: Shop): boolean {
  const { track, layersAt, isFree, claim } = site;
  const { wall, heading } = sliceAt(track, distance);
  const position = roadPoint(track, distance, side * (wall + SETBACK), -0.15);
  const radius = (shop.width * SCALE) / 2 + 1.6;
  const middle = roadPoint(track, distance, side * (wall + SETBACK + 4.5));
  if (!isFree(middle.x, middle.z, radius) || !canStand(site, distance, side)) return false;
  if (track.forks.some((fork) => gapToLane(fork, middle) < radius + CORNER)) return false;
  claim(middle.x, middle.z, radius);
  const layers = layersAt(distance);
  within(layers, { position, rotation: [0, heading - (side * Math.PI) / 2, 0], scale: SCALE }, () => {
    house(layers, shop);
    const { ornate } = layers;
    if (random() < 0.5) pick([barrel, crate])(ornate, [shop.width / 2 + 0.5, 0, 2.4], 0.9);
    ornate.at({ scale: 0.7 }, () =>
      times(Math.floor(random(0, 3)), (index) => onlooker(ornate, [index * 4 - 2 + jitter(1), 0.1, 4.5])),
    );
  });
  return true;
}
