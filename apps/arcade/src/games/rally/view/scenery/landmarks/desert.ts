import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mix, vary } from '../../../../../art/mesh/colour.ts';
import { mirror, points, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, pick, random } from '../../../../../art/mesh/random.ts';
import { patch, rock } from '../../../../../art/scenery/landscape.ts';
import { tuft } from '../../../../../art/scenery/plants.ts';
import { bunting, longhorn } from '../../../../../art/scenery/props.ts';
import { ARCH_HALF_SPAN, rockArch } from '../../../../../art/scenery/rock-arch.ts';
import { ORIGIN, type Triple } from '../../../../../stage/placement.ts';
import { bush, palm } from '../site/flora.ts';
import type { Landmark } from './landmark.ts';

const BONE = '#fff6e4';
const ENVELOPE = points('0.16,0 0.62,0.55 0.95,1.1 1,1.5 0.8,1.95 0.42,2.22 0,2.3');

const arch: Landmark = {
  radius: 7,
  draw({ large, ornate }, { theme: { stone }, wall }) {
    const placement = { scale: (wall + 0.5) / ARCH_HALF_SPAN };
    large.at(placement, () => rockArch(large, stone));
    ornate.at(placement, () => bunting(ornate, [-10, 10.8, 3], [10, 10.8, 3], { sag: 0.9, flags: 18, size: 1 }));
  },
};

/** The road runs through the ribs of something that died long ago. */
const ribcage: Landmark = {
  radius: 4,
  draw({ large }, { wall }) {
    times(7, (_, along) => {
      const z = (0.5 - along) * 36;
      const height = 11 + 4 * Math.sin(0.5 + along * 2.3);
      large.ball(BONE, [1.7, 1.4, 2.9], [0, height, z], { sides: 7, smooth: false, glow: 0.25 }); // vertebra
      large.cylinder(BONE, [0.15, 0.8, 3.2], [0, height + 2.4, z], { sides: 5, glow: 0.25 }); // its spine
      mirror((side) => {
        const rib: Triple[] = [
          [0, height, z],
          [side * wall * 0.7, height - 1, z],
          [side * (wall + 3), height * 0.45, z + 1],
          [side * (wall + 2.2), -2.5, z + 2],
        ];
        large.tube(vary(BONE, 0.04), rib, [0.75, 1, 0.55], { steps: 8, sides: 5, smooth: false, glow: 0.25 });
      });
    });
  },
};

const skull: Landmark = {
  radius: 15,
  draw({ large }, { theme }) {
    large.at({ position: [0, 6, 0], rotation: [-0.45, 0, 0.12], scale: [17, 17, 26] }, () => longhorn(large, ORIGIN));
    times(5, (_, along) => rock(large, [(along - 0.5) * 12, 0, -3], 6 - Math.abs(along - 0.5) * 6, theme.stone.mid));
  },
};

const oasis: Landmark = {
  radius: 17,
  draw({ large, medium, ornate }, { theme }) {
    patch(large, [0, 0.1, 0], [17, 16], '#9cc470'); // grass
    patch(large, [0, 0.16, 2], [12.5, 11], '#7fe0d8'); // shallows
    patch(large, [0, 0.22, 2], [10, 8.5], '#2fb4d0'); // deep water
    times(13, (index) => {
      const shore = (reach: number) => new Vector3().setFromCylindricalCoords(reach, 1 + index * 0.36 + jitter(0.1), 0);
      palm(large, shore(random(12, 16)), random(1.1, 1.9));
      bush(medium, shore(random(12, 15)), random(1.4, 2.4), PALETTE.cactus);
      tuft(ornate, shore(11).negate(), 3.5, PALETTE.cactus);
      if (index % 4 === 0) rock(large, shore(11), random(1.5, 3), theme.stone.mid);
    });
  },
};

/** Leans towards −z. */
function ladder(builder: Builder) {
  mirror((side) => builder.rod(PALETTE.wood, [side * 0.4, 0, 0], [side * 0.4, 5.2, -1.5], 0.08, { sides: 3 }));
  times(6, (rung) => builder.plank(PALETTE.woodPale, [0.9, 0.1, 0.1], [0, 0.7 + rung * 0.75, -0.2 - rung * 0.215]));
}

/** Adobe houses stacked like steps, with ladders. */
const pueblo: Landmark = {
  radius: 13,
  draw({ large, medium }) {
    times(3, (floor) =>
      times(4 - floor, (room) => {
        const position: Triple = [(room - (3 - floor) / 2) * 5.6, floor * 3.9, 2 - floor * 2.6 + jitter(0.9)];
        large.at({ position }, () => {
          large.box(vary(mix('#f0b488', PALETTE.cream, random(0, 0.4))), [5.8, 4.4, 9 - floor], [0, 2, -2], {
            bevel: 0.35,
          });
          large.plank(pick([PALETTE.teal, PALETTE.plum]), [1.2, 2.3, 0.2], [-1.1, 1.2, 2.5 - floor / 2]); // door
          large.plank(PALETTE.lamp, [0.9, 0.9, 0.2], [1.3, 2.2, 2.5 - floor / 2], { glow: 1 }); // window
        });
        medium.at({ position }, () => {
          // The ends of the roof beams.
          times(4, (_, along) =>
            medium.plank(PALETTE.woodDark, [0.25, 0.25, 1.2], [(along - 0.5) * 4.2, 3.5, 2.7 - floor / 2]),
          );
          if (room % 2 === 0) medium.at({ position: [2, 0, 3.8] }, ladder);
        });
      }),
    );
  },
};

const balloon: Landmark = {
  radius: 1,
  draw({ large }) {
    const stripe = pick([PALETTE.red, PALETTE.teal, PALETTE.violet]);
    const gores = times(12, (gore) => (gore % 2 ? stripe : PALETTE.cream));
    large.at({ position: [0, random(24, 34), 0] }, () => {
      large.staves(gores, ENVELOPE, [0, 2.6, 0], { scale: 5.5, glow: 0.4 });
      large.plank(PALETTE.wood, [1.6, 1.2, 1.6]); // basket
      mirror((side) => large.rod(PALETTE.ink, [side * 0.7, 0.6, 0], [side * 0.9, 2.8, 0], 0.06, { sides: 3 }));
    });
  },
};

export const DESERT_LANDMARKS = { arch, ribcage, skull, oasis, pueblo, balloon };
