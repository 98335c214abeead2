// A Gatling gun that points along +z, in two parts so that its barrels can spin.
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ALONG_Z, type Triple } from '../../stage/placement.ts';
import type { Builder } from '../mesh/builder.ts';
import { times } from '../mesh/patterns.ts';

export const GATLING_MUZZLE: Triple = [0, 0, 1.55];

const CRANK: Triple[] = [
  [0.2, 0, -0.15],
  [0.4, 0.04, -0.15],
  [0.44, 0.26, -0.15],
  [0.66, 0.3, -0.15],
];
const BRASS = '#e8a43a';
const POLISHED = { sides: 12, smooth: true, glow: 0.35 };
const ALONG = { rotation: ALONG_Z };

export function gatlingBody(builder: Builder) {
  builder.cylinder(BRASS, [0.27, 0.27, 0.7], [0, 0, -0.15], { ...ALONG, ...POLISHED }); // breech
  builder.ball(BRASS, 0.2, [0, 0, -0.5], POLISHED);
  builder.box(PALETTE.iron, [0.14, 0.42, 0.26], [0, 0.4, -0.1]); // magazine
  builder.tube(PALETTE.iron, CRANK, [0.035, 0.035, 0.07], { sides: 6 });
}

export function gatlingBarrels(builder: Builder) {
  times(6, (barrel) => {
    const angle = (barrel * Math.PI) / 3;
    builder.cylinder(PALETTE.steel, [0.06, 0.06, 1], [0.16 * Math.cos(angle), 0.16 * Math.sin(angle), 0.68], {
      ...ALONG,
      glow: 0.3,
    });
  });
  for (const z of [0.55, 1.05]) builder.cylinder(BRASS, [0.25, 0.25, 0.07], [0, 0, z], { ...ALONG, ...POLISHED });
}
