import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { type Colour, vary } from '../../../../../art/mesh/colour.ts';
import { mirror, points, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, pick, random } from '../../../../../art/mesh/random.ts';
import { SHOPS } from '../../../../../art/scenery/buildings.ts';
import { campfire } from '../../../../../art/scenery/campfire.ts';
import { barrel, coveredWagon, lantern, longhorn } from '../../../../../art/scenery/props.ts';
import { waterTower } from '../../../../../art/scenery/towers.ts';
import { ORIGIN, type Point, type Triple } from '../../../../../stage/placement.ts';
import { type Layers, within } from '../site/chunk.ts';
import { hayBale } from '../site/flora.ts';
import { onlooker } from '../trackside/crowd.ts';
import { house } from '../trackside/town.ts';
import type { Landmark } from './landmark.ts';

const GABLE = points('-1,-0.3 1,-0.3 1,1 0,1.75 -1,1');
const HEADSTONE = points('-0.6,-0.3 0.6,-0.3 0.6,1.3 0.3,1.7 -0.3,1.7 -0.6,1.3');

/** A gabled house with a lit door, facing +z. `size` is its half width, the height of its eaves and its depth. */
export function gabled(builder: Builder, wall: Colour, roof: Colour, [reach, eaves, depth]: Triple): void {
  builder.extrude(wall, GABLE, 1, [0, 0, -depth / 2], { scale: [reach, eaves, depth], glow: 0.15 });
  const pitch = Math.atan2(eaves * 0.75, reach);
  mirror((side) => {
    const slope: Triple = [Math.hypot(reach, eaves * 0.75) * 1.2, 0.35, depth + 1.2];
    builder.plank(roof, slope, [side * reach * 0.58, eaves * 1.34, 0], { rotation: [0, 0, -side * pitch] });
    // Trim.
    builder.plank(PALETTE.cream, [0.35, eaves, depth + 0.2], [side * reach, eaves / 2, 0], { scale: [1, 1, 0.04] });
    // Side windows.
    mirror((end) =>
      builder.plank(PALETTE.lamp, [0.2, eaves * 0.35, 1.1], [side * reach, eaves * 0.55, end * depth * 0.25], {
        glow: 1,
      }),
    );
  });
  // Door frame.
  builder.plank(PALETTE.cream, [reach * 0.8 + 0.5, eaves * 0.75 + 0.5, 0.2], [0, eaves * 0.37, depth / 2]);
  builder.plank(PALETTE.woodDark, [reach * 0.8, eaves * 0.75, 0.3], [0, eaves * 0.37, depth / 2]); // door
  builder.plank(PALETTE.lamp, [1, 1, 0.2], [0, eaves * 1.15, depth / 2], { glow: 1 }); // loft window
}

export function cabin({ large, ornate }: Layers, position: Point, wall: Colour = PALETTE.wood): void {
  large.at({ position }, () => {
    gabled(large, wall, PALETTE.iron, [3.4, 3.8, 7]);
    large.plank(PALETTE.rockDark, [0.9, 4, 0.9], [1.8, 6, -1.5]); // chimney
  });
  ornate.at({ position }, () => lantern(ornate, [2.3, 2.8, 3.9], 2));
}

export function steer(builder: Builder, position: Point): void {
  const hide = pick([PALETTE.woodDark, PALETTE.wood, PALETTE.cream]);
  builder.at({ position, rotation: [0, jitter(1.4), 0], scale: 1.3 }, () => {
    builder.box(hide, [1.2, 1.2, 2.3], [0, 1.3, 0]);
    mirror((side) => mirror((end) => builder.plank(hide, [0.28, 0.9, 0.28], [side * 0.4, 0.4, end * 0.8])));
    builder.plank(hide, [0.6, 0.7, 0.6], [0, 1.7, 1.25]); // neck
    longhorn(builder, [0, 1.85, 1.5], 1.2);
  });
}

const ranch: Landmark = {
  radius: 20,
  windmill: [13, 0, -4],
  draw({ large, medium }) {
    large.at({ position: [-7, 0, -3] }, () => gabled(large, '#d0463c', PALETTE.iron, [6.5, 7, 14])); // barn
    // Silo.
    large.cylinder(PALETTE.steel, [2.6, 2.6, 13], [3.5, 6, -8], { sides: 10 }).ball(PALETTE.red, 2.7, [3.5, 12.5, -8]);
    times(5, (index) => steer(medium, [index * 4 - 3, 0, 11 + jitter(3)]));
    times(4, (index) => hayBale(medium, [-14 + index * 2.2, 0, 8 + jitter(1.5)], 1.5));
  },
};

const church: Landmark = {
  radius: 11,
  draw({ large }) {
    gabled(large, PALETTE.cream, PALETTE.teal, [5, 6.5, 14]);
    large.plank(PALETTE.cream, [3.4, 8, 3.4], [0, 12, 4.6], { glow: 0.15 }); // tower
    // Belfry.
    large.plank(PALETTE.plum, [1.6, 2.2, 3.5], [0, 14, 4.6]).plank(PALETTE.plum, [3.5, 2.2, 1.6], [0, 14, 4.6]);
    large.cylinder(PALETTE.gold, [0.3, 0.7, 1.1], [0, 14, 6.1], { glow: 0.5 }); // bell
    large.cylinder(PALETTE.teal, [0, 3, 6.5], [0, 19.2, 4.6], { sides: 4, rotation: [0, Math.PI / 4, 0] }); // spire
    large.ball(PALETTE.gold, 0.45, [0, 22.6, 4.6], { sides: 6, glow: 0.5 });
  },
};

const graveyard: Landmark = {
  radius: 10,
  draw({ large, medium, ornate }) {
    times(12, (grave) => {
      const position: Triple = [(grave % 4) * 3.8 - 5.7 + jitter(0.6), 0, Math.floor(grave / 4) * 4 - 3 + jitter(0.6)];
      const lean = { rotation: [jitter(0.15), jitter(0.3), jitter(0.15)], scale: random(1.1, 1.6) } as const;
      medium.extrude(vary(pick([PALETTE.steel, PALETTE.woodPale])), HEADSTONE, 0.3, position, lean);
    });
    mirror((side) => large.plank(PALETTE.woodDark, [0.4, 6.6, 0.4], [side * 3.6, 3, 8]));
    large.plank(PALETTE.woodDark, [8.4, 1.6, 0.3], [0, 5.6, 8.2]);
    ornate.sign('BOOT HILL', [7.6, 1.4], [0, 5.6, 8.4]);
  },
};

/** Wagons drawn up round a fire. */
const camp: Landmark = {
  radius: 12,
  draw({ large, medium, ornate }) {
    const round = (radius: number, angle: number) => new Vector3().setFromCylindricalCoords(radius, angle, 0);
    times(3, (_, along) => coveredWagon(large, round(8, 1.7 + along * 2.9), 1.7, 3.27 + along * 2.9));
    campfire(medium, ORIGIN, 2);
    times(4, (index) => onlooker(ornate, [index * 2.6 - 4, 0, 7 + jitter(1.5)]));
    barrel(medium, [6, 0, 6], 1.4);
  },
};

const outpost: Landmark = {
  radius: 13,
  draw(layers) {
    within(layers, { position: [-3, 0, 4], scale: 1.55 }, () => house(layers, { ...SHOPS.store, name: 'LAST STOP' }));
    waterTower(layers.large, [8, 0, 0], 1.25);
  },
};

export const SETTLER_LANDMARKS = {
  ranch,
  church,
  graveyard,
  camp,
  outpost,
  cabins: { radius: 11, draw: (layers) => void mirror((side) => cabin(layers, [side * 5.5, 0, side * 2])) },
  'water-tower': { radius: 4, draw: ({ large }) => waterTower(large, ORIGIN, 1.5) },
  windmill: { radius: 3, windmill: ORIGIN },
} satisfies Record<string, Landmark>;
