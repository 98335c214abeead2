// The room: a tiled floor, a brick wall with the great door in it, and the gallery that the guard keeps watch from.
import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Fog, Scene } from 'three';
import { ATMOSPHERES, type Atmosphere } from '../../../art/lighting/atmospheres.ts';
import { addSunlight } from '../../../art/lighting/sunlight.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { vary, type Colour } from '../../../art/mesh/colour.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { mirror, times } from '../../../art/mesh/patterns.ts';
import { jitter, seedLooks } from '../../../art/mesh/random.ts';
import { crate, lantern } from '../../../art/scenery/props.ts';
import { ALONG_Z, ORIGIN } from '../../../stage/placement.ts';
import { GALLERY } from './layout.ts';
import { goldBars, moneyBag } from './loot.ts';

const WALL_Z = -9;
const BRASS = '#e0a440';
const FLAT = { shade: 0 };

const LAMPLIT: Atmosphere = {
  ...ATMOSPHERES.dusk,
  sun: '#e0b098',
  sunTint: '#a08c9c',
  fill: ['#6c64cc', '#94608c'],
  haze: ['#3c2860', '#2b1c50'],
};
const SEARCHED: Atmosphere = { ...ATMOSPHERES.sunset, sunTint: '#f0dcb4', haze: ['#8c3c48', '#5c2448'] };

function tile(builder: Builder, colour: Colour, x: number, z: number, size: number) {
  builder.quad(colour, [
    [x, 0, z + size],
    [x + size, 0, z + size],
    [x + size, 0, z],
    [x, 0, z],
  ]);
}

function floor(builder: Builder) {
  times(48, (column) =>
    times(22, (row) =>
      tile(builder, vary((column + row) % 2 ? '#d8b494' : '#8a5a6c'), column * 2 - 48, WALL_Z + row * 2, 2),
    ),
  );
}

function wall(builder: Builder) {
  builder.plank('#4a2c50', [104, 30, 0.2], [0, 15, -0.2], FLAT);
  times(22, (course) =>
    times(44, (brick) => {
      const [x, y] = [(brick - 22 + (course % 2) / 2) * 2.3, 3 + course * 1.05];
      builder.quad(vary('#8c5064', 0.2), [
        [x, y, 0],
        [x + 2.2, y, 0],
        [x + 2.2, y + 0.96, 0],
        [x, y + 0.96, 0],
      ]);
    }),
  );
  builder.plank('#2c6c68', [104, 3, 0.3], [0, 1.5, 0]); // wainscot
  builder.plank(PALETTE.woodPale, [104, 0.22, 0.5], [0, 3, 0]);
}

function greatDoor(builder: Builder) {
  const disc = { rotation: ALONG_Z, sides: 24, shade: 0.2 };
  builder.cylinder(PALETTE.iron, [3.9, 3.9, 0.4], ORIGIN, disc);
  builder.cylinder('#a8b0cc', [3.2, 3.3, 0.8], ORIGIN, disc);
  builder.ring(BRASS, [3.3, 0.14], [0, 0, 0.35], { sides: 24, around: 4, glow: 0.2 });
  builder.ring('#8088ac', [2.2, 0.09], [0, 0, 0.4], { sides: 20, around: 3 });
  times(12, (bolt) =>
    builder.at({ rotation: [0, 0, (bolt * Math.PI) / 6] }, () =>
      builder.plank(BRASS, [0.3, 0.95, 0.25], [0, 3.2, 0.45], { glow: 0.15 }),
    ),
  );
}

function barredWindow(builder: Builder, hasMoon: boolean) {
  builder.box(PALETTE.woodDark, [3, 3.6, 0.3]);
  builder.plank('#4a50b8', [2.5, 3.1, 0.05], [0, 0, 0.15], { glow: 1, shade: 0 });
  if (hasMoon) builder.ball('#f4f6ff', [0.55, 0.55, 0.02], [0.3, 0.6, 0.2], { glow: 1, shade: 0, sides: 12 });
  times(7, () => builder.plank(PALETTE.flash, [0.06, 0.06, 0.02], [jitter(1.1), jitter(1.4), 0.19], { glow: 1 }));
  times(4, (bar) => builder.plank(PALETTE.ink, [0.1, 3.2, 0.1], [(bar - 1.5) * 0.55, 0, 0.3]));
  builder.box(PALETTE.woodPale, [3.4, 0.25, 0.7], [0, -1.85, 0.2]);
  builder.halo([0, 0.3, 0.4], 6, '#30388c');
}

function gallery(builder: Builder) {
  const { height } = GALLERY;
  builder.box(PALETTE.woodDark, [9, height, 5], [0, height / 2 - 0.1, -0.5], { bevel: 0.1 });
  builder.box(PALETTE.wood, [9.5, 0.25, 5.4], [0, height - 0.13, -0.5]);
  builder.plank('#a83444', [3.6, 0.04, 5.2], [0, height, -0.45], FLAT); // carpet
  times(4, (panel) => builder.box('#1c5850', [1.8, 1.5, 0.15], [(panel - 1.5) * 2.1, 1.3, 2.05]));
  mirror((side) => {
    builder.box(BRASS, [0.18, 1.5, 0.18], [side * 4.4, height + 0.75, 1.8]);
    lantern(builder, [side * 4.4, height + 1.85, 1.8], 1.7);
    times(5, (step) =>
      builder.plank(
        vary(PALETTE.wood),
        [0.6, height - step * 0.45 - 0.3, 2.6],
        [side * (5 + step * 0.6), (height - step * 0.45 - 0.3) / 2, -1.4],
      ),
    );
  });
  goldBars(builder, [-3.1, height, 0.6], 3);
  moneyBag(builder, [3, height, 0.8], 1.1);
  moneyBag(builder, [3.7, height, -0.4], 1.4);
}

function hoard(builder: Builder, side: number) {
  builder.at({ position: [side * 9.2, 6, WALL_Z] }, () => barredWindow(builder, side < 0));
  builder.at({ position: [side * 17, 6, WALL_Z] }, () => barredWindow(builder, false));
  builder.box('#1c5850', [4.6, 1.1, 0.2], [side * 9.2, 9, WALL_Z + 0.1]);
  builder.sign(side < 0 ? 'SUNDOWN' : 'SAVINGS', [4.2, 0.85], [side * 9.2, 9, WALL_Z + 0.22], PALETTE.gold);
  for (const x of [5.7, 13, 21]) {
    builder.box('#c8a890', [1.1, 30, 0.9], [side * x, 15, WALL_Z + 0.3]); // pillar
    lantern(builder, [side * x, 7, WALL_Z + 1.2], 2);
  }
  crate(builder, [side * 11, 0, -6.5], 1.9);
  goldBars(builder, [side * 11, 1.95, -6.4], 2);
  goldBars(builder, [side * 13.6, 0, -4.5], 4);
  moneyBag(builder, [side * 9.2, 0, -4.6], 1.4);
  moneyBag(builder, [side * 12.2, 0, -2.4], 1.2);
  moneyBag(builder, [side * 16, 0, -6], 1.8);
}

/** Gives the switch for its light, which flares while the guard searches the room. Haze begins `hazeFrom` metres away. */
export function addVault(scene: Scene) {
  seedLooks(11);
  const [shell, fittings] = [new Builder(), new Builder()];
  floor(shell);
  shell.at({ position: [0, 0, WALL_Z] }, wall);
  shell.at({ position: [0, GALLERY.height + 3.4, WALL_Z] }, greatDoor);
  fittings.at({ position: [0, 0, GALLERY.z] }, gallery);
  mirror((side) => hoard(fittings, side));
  scene.add(shell.build({ castShadow: false }), fittings.build(), createHalos(fittings.halos).mesh);
  const light = addSunlight(scene, { direction: [-0.55, 0.6, 1], reach: 18, haze: [25, 34], atmosphere: LAMPLIT });

  return (isSearched: boolean, hazeFrom: number) => {
    light.setAtmosphere(isSearched ? SEARCHED : LAMPLIT);
    (scene.fog as Fog).near = hazeFrom;
  };
}
