import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { type Colour, mix, vary } from '../../../../../art/mesh/colour.ts';
import { times } from '../../../../../art/mesh/patterns.ts';

const STOREY = 7; // m

export const boardColour = () => vary(mix(PALETTE.wood, PALETTE.woodPale, 0.5), 0.22);

export function beam(
  builder: Builder,
  from: Vector3,
  to: Vector3,
  radius: number,
  colour: Colour = PALETTE.wood,
): void {
  builder.rod(vary(colour), from, to, radius, { sides: radius < 0.3 ? 3 : 4, open: true, glow: 0.2 });
}

/** A frame of two splayed legs, cross-braced, from two points under a deck down to a height. */
export function bent(builder: Builder, tops: readonly Vector3[], foot: number): void {
  const height = Math.max(tops[0].y, tops[1].y) - foot;
  const leg = (index: number, share: number) => {
    const splay = tops[index]
      .clone()
      .sub(tops[1 - index])
      .setLength(share * height * 0.06);
    return splay.add(tops[index]).setY(tops[index].y + share * (foot - tops[index].y));
  };
  const storeys = Math.ceil(height / STOREY);
  for (const index of [0, 1]) {
    beam(builder, leg(index, 0), leg(index, 1), 0.45);
    times(storeys, (storey) =>
      beam(builder, leg(index, storey / storeys), leg(1 - index, (storey + 1) / storeys), 0.22),
    );
  }
}
