import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mix, vary } from '../../../../../art/mesh/colour.ts';
import { flipped, mirror, points, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../../../art/mesh/random.ts';
import { mesa, patch, rock, type Stone } from '../../../../../art/scenery/landscape.ts';
import { barrel, bunting, crate, lantern } from '../../../../../art/scenery/props.ts';
import { waterTower } from '../../../../../art/scenery/towers.ts';
import { ALONG_Z, type Triple } from '../../../../../stage/placement.ts';
import { t } from '../../../messages/play.ts';
import { onlooker } from '../trackside/crowd.ts';
import { WATER } from '../works/patches.ts';
import type { Landmark } from './landmark.ts';
import { gabled, steer } from './settlers.ts';

const WING = points('1,2 5,7.5 11,10 17,10.5 14,8.4 16,7.6 12.6,6.2 14,5 10.4,4.2 11,2.6 7.6,2.4 7.4,0.6 4.6,0.8 1,-2');
const TAIL = points('-1.2,0 1.2,0 3,-4.5 1,-4 0,-5 -1,-4 -3,-4.5');
/** A fall of water from its lip down, as depth and height. */
const CASCADE = points('-9,15.4 -4.6,15.4 -3.2,13 -2.6,7 -2.2,0');

/** A cliff with water pouring over it towards +z, onto the origin. */
export function waterfall(builder: Builder, stone: Stone): void {
  mirror((side) => mesa(builder, [side * 9, -1, -7], { radius: 5.2, height: 20 + side * 2, sides: 7, stone }));
  builder.plank(stone.dark, [14, 16, 8], [0, 7, -9]);
  times(7, (ribbon) => {
    const colour = [WATER.shallow, WATER.foam, mix(WATER.shallow, WATER.deep, 0.5)][ribbon % 3];
    const at = (index: number, edge: number): Triple => [
      (ribbon + edge - 3.5) * 1.4,
      CASCADE[index][1],
      CASCADE[index][0],
    ];
    times(CASCADE.length - 1, (drop) =>
      builder.quad(colour, [at(drop + 1, 0), at(drop + 1, 1), at(drop, 1), at(drop, 0)], { glow: 0.7 }),
    );
    builder.ball(WATER.foam, random(1.2, 2), [(ribbon - 3) * 1.8, 0.3, -1 + jitter(0.6)], { sides: 6, glow: 0.8 });
  });
}

const falls: Landmark = {
  radius: 23,
  draw({ large }, { theme }) {
    patch(large, [0, 0.16, 4], [14, 12], WATER.shallow);
    patch(large, [0, 0.22, 3], [10, 9], WATER.deep);
    waterfall(large, theme.stone);
  },
};

const station: Landmark = {
  radius: 15,
  draw({ large, medium, ornate }) {
    large.plank(PALETTE.woodPale, [24, 1.4, 7], [0, 0.2, 5]); // platform
    large.at({ position: [0, 0, -3], rotation: [0, Math.PI / 2, 0] }, () =>
      gabled(large, PALETTE.gold, PALETTE.red, [4.5, 6, 18]),
    );
    large.plank(PALETTE.red, [21, 0.3, 5.5], [0, 5.4, 4.4], { rotation: [0.14, 0, 0] }); // canopy
    times(4, (_, along) => large.plank(PALETTE.cream, [0.3, 4.6, 0.3], [(along - 0.5) * 19, 3, 6.6]));
    large.plank(PALETTE.cream, [3.6, 7, 3.6], [0, 11, -1], { glow: 0.2 }); // clock tower
    large.cylinder(PALETTE.red, [0, 3.3, 3.5], [0, 16.2, -1], { sides: 4, rotation: [0, Math.PI / 4, 0] });
    large.cylinder(PALETTE.lamp, [1.3, 1.3, 3.8], [0, 12.6, -1], { rotation: ALONG_Z, sides: 10, glow: 1 });
    large.plank(PALETTE.ink, [0.2, 1, 3.9], [0, 13, -1]).plank(PALETTE.ink, [0.8, 0.2, 3.9], [0.3, 12.6, -1]); // hands
    large.plank(PALETTE.teal, [11, 2, 0.3], [0, 6.6, 6.6], { glow: 0.5 });
    ornate.sign(t('sign.station'), [10.4, 1.8], [0, 6.6, 6.8]);
    times(6, (index) => onlooker(ornate, [index * 3.2 - 8 + jitter(1), 0.9, 6 + jitter(1)]));
    mirror((side) => (side > 0 ? crate : barrel)(medium, [side * 11, 0.9, 6], 1.5));
    mirror((side) => lantern(ornate, [side * 6.4, 4.2, 6.8], 2));
    waterTower(large, [-13, 0, -4], 1);
  },
};

const fort: Landmark = {
  radius: 16,
  draw({ large, ornate }) {
    times(22, (log, along) => {
      const isGate = Math.abs(along - 0.5) < 0.1;
      const height = isGate ? 5 : random(6, 6.8);
      const position: Triple = [(along - 0.5) * 21, height / 2 - 0.5, 8];
      large.cylinder(vary(isGate ? PALETTE.woodDark : PALETTE.wood, 0.2), [0.5, 0.58, height], position, {
        sides: 4,
        open: true,
      });
      large.cylinder(PALETTE.woodPale, [0, 0.5, 1], [position[0], height, 8], { sides: 4, open: true });
      if (log % 7 === 3) onlooker(ornate, [position[0], 5.6, 6.8]);
    });
    mirror((side) => {
      large.plank(PALETTE.wood, [0.8, 6.4, 17], [side * 11, 2.7, -0.5]);
      large.plank(PALETTE.wood, [3.6, 9, 3.6], [side * 11, 4, 8]).box(PALETTE.woodPale, [5, 3, 5], [side * 11, 9.6, 8]); // tower
      large.plank(PALETTE.lamp, [2.6, 0.8, 5.1], [side * 11, 9.8, 8], { glow: 1 });
      large.cylinder(PALETTE.red, [0, 4.4, 2.8], [side * 11, 12.5, 8], { sides: 4, rotation: [0, Math.PI / 4, 0] });
    });
    large.plank(PALETTE.wood, [22, 6.4, 0.8], [0, 2.7, -9]);
    large.rod(PALETTE.cream, [0, 0, 0], [0, 19, 0], 0.16);
    large.sheet(
      PALETTE.gold,
      [
        [0, 19, 0],
        [0, 15.6, 0],
        [6, 17.2, 0.6],
      ],
      { glow: 0.6 },
    );
    bunting(ornate, [-8.6, 10.6, 9], [8.6, 10.6, 9], { sag: 1.6, flags: 14, size: 1 });
  },
};

/** In a hat and a bandanna, and as tall as a house. */
const snowman: Landmark = {
  radius: 5,
  draw({ large }) {
    [3.6, 2.7, 2].forEach((radius, ball) =>
      large.ball(PALETTE.white, radius, [0, [2.6, 7.2, 10.8][ball], 0], { glow: 0.3 }),
    );
    large.cylinder(PALETTE.red, [1.7, 2.2, 0.9], [0, 9.3, 0], { glow: 0.3 });
    large
      .cylinder(PALETTE.woodDark, [3.4, 2.4, 0.4], [0, 12.4, 0], { sides: 10 })
      .cylinder(PALETTE.woodDark, [1.3, 1.6, 2], [0, 13.5, 0]);
    large.rod(PALETTE.orange, [0, 10.7, 1.7], [0, 10.5, 4], [0.4, 0], { glow: 0.4 });
    mirror((side) => {
      large.ball(PALETTE.ink, 0.26, [side * 0.7, 11.3, 1.75], { sides: 5 });
      large.ball(PALETTE.ink, 0.3, [0, 7 + side * 0.7, 2.55], { sides: 5 });
      large.rod(PALETTE.woodDark, [side * 2.3, 7.8, 0], [side * 5.6, 9.4 + side * 1.4, 0.6], [0.25, 0.12]);
    });
  },
};

/** A golden eagle that spreads its wings on a pillar of rock, turned towards those who come. */
const eagle: Landmark = {
  radius: 10,
  draw({ large }, { theme: { stone }, side: roadside }) {
    const lit = { glow: 0.55, sides: 7, smooth: false };
    mesa(large, [0, -1, 0], { radius: 4.6, height: 14, sides: 7, stone });
    large.at({ position: [0, 18, 0], rotation: [0, roadside * 1.2, 0], scale: 0.85 }, () => {
      large.ball('#c88038', [2.6, 4.4, 2.4], [0, 0, 0], lit);
      large.extrude(PALETTE.cream, TAIL, 0.5, [0, -2, -1.8], lit);
      large.ball(PALETTE.white, [1.8, 2.1, 1.9], [0, 4.8, 0.6], lit);
      large.tube(
        PALETTE.gold,
        [
          [0, 5, 2],
          [0, 4.9, 3.5],
          [0, 3.8, 4.1],
        ],
        [0.9, 0.6, 0],
        { ...lit, steps: 3 },
      ); // beak
      mirror((side) => {
        large.extrude(PALETTE.gold, flipped(WING, side), 0.7, [0, 0, -0.8], { ...lit, shade: 1 });
        large.extrude('#c88038', flipped(WING, side), 1.3, [0, 0.8, -1.1], { ...lit, scale: [0.62, 0.7, 1] });
        large.rod(PALETTE.gold, [side, -3, 0.4], [side * 1.2, -6.4, 0.8], 0.5, lit);
        large.ball(PALETTE.ink, 0.3, [side * 0.95, 5.5, 1.9], { sides: 5 });
      });
      large.halo([0, 3, -2], 34, '#6c4c20');
    });
  },
};

const herd: Landmark = {
  radius: 11,
  draw({ medium }, { theme }) {
    times(6, (index) =>
      steer(medium, [(index % 3) * 6 - 6 + jitter(1.5), 0, Math.floor(index / 3) * 7 - 3 + jitter(2)]),
    );
    rock(medium, [0, 0, -9], 2.4, theme.stone.mid);
  },
};

export const FRONTIER_LANDMARKS = { station, fort, snowman, eagle, falls, herd };
