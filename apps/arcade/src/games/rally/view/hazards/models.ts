import { PALETTE } from '@sundown/assets/look/palette.ts';
import { IcosahedronGeometry } from 'three';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { mix } from '../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../art/mesh/patterns.ts';
import { oreCart } from '../../../../art/scenery/mining.ts';
import type { Stone } from '../../../../art/scenery/landscape.ts';
import { ALONG_Z, ORIGIN, type Placement } from '../../../../stage/placement.ts';
import { carriage, locomotive } from '../scenery/landmarks/railway.ts';

/* Each faces −z, and is about as long and as wide as the rules have it. */

const TRAIN: Placement = { rotation: [0, -Math.PI / 2, 0], scale: [0.92, 1.25, 1.2] };

export const engine = (builder: Builder) => builder.at({ ...TRAIN, position: [0, 0, 0.3] }, locomotive);

/** In white, for tinting, and so with dark windows: a tint would drown lit ones. */
export const car = (builder: Builder) => builder.at(TRAIN, () => carriage(builder, PALETTE.white, PALETTE.plum));

export function cart(builder: Builder): void {
  builder.at({ rotation: [0, Math.PI / 2, 0], scale: [0.76, 0.9, 0.9] }, () => oreCart(builder, ORIGIN, PALETTE.gold));
  builder.cylinder(PALETTE.flash, [0.36, 0.36, 0.3], [0, 1.5, -1.3], { rotation: ALONG_Z, sides: 6, glow: 1 }); // lamp
}

/** Without its legs, which swing. Its hide is white, for tinting. */
export function cow(builder: Builder): void {
  const lit = { glow: 0.55 };
  builder.box(PALETTE.white, [1.3, 1.25, 2.3], [0, 1.5, 0.15], { ...lit, bevel: 0.3 });
  builder.plank(PALETTE.white, [0.85, 0.85, 0.9], [0, 1.85, -1.25], { ...lit, rotation: [-0.3, 0, 0] }); // head
  builder.plank('#ffc0b0', [0.7, 0.5, 0.4], [0, 1.55, -1.8], lit); // muzzle
  builder.ball('#9c8c94', [0.76, 0.5, 0.6], [0, 1.75, 0.5], { ...lit, sides: 6, inked: false }); // patch
  builder.rod(PALETTE.white, [0, 1.9, 1.2], [0, 2.5, 1.9], [0.07, 0.14], { sides: 3, open: true }); // tail
  builder.plank(PALETTE.ink, [0.9, 0.18, 0.18], [0, 2, -1.45], { inked: false }); // eyes
  mirror((side) =>
    builder.rod(PALETTE.white, [side * 0.3, 2.2, -1.2], [side * 1.3, 2.8, -1.6], [0.2, 0.02], {
      sides: 3,
      open: true,
      glow: 1,
    }),
  );
}

/** Centred, with a radius of 1. */
export function boulder(builder: Builder, stone: Stone): void {
  const faces = times(80, (face) => mix(stone.mid, face % 3 ? stone.pale : stone.dark, ((face * 7) % 5) / 6));
  builder.add(new IcosahedronGeometry(1, 1), (_, index) => faces[Math.floor(index / 3)], ORIGIN, {
    glow: 0.4,
    shade: 0,
  });
}

/** Smoke or dust, with a radius of 1. */
export function puff(builder: Builder): void {
  builder.ball(({ y }) => mix('#d8c8dc', PALETTE.white, y + 0.6), 1, ORIGIN, { sides: 6, glow: 0.7, shade: 0 });
}

/** A unit cube: a leg, a gate's arm, a lit lamp or a mark on the road. */
export function block(builder: Builder): void {
  builder.plank(PALETTE.white, [1, 1, 1], ORIGIN, { glow: 0.75, shade: 0 });
}
