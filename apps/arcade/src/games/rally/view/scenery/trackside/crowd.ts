import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { vary } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, pick, random } from '../../../../../art/mesh/random.ts';
import { bunting } from '../../../../../art/scenery/props.ts';
import type { Point } from '../../../../../stage/placement.ts';
import type { Layers } from '../site/chunk.ts';

const SHIRTS = [PALETTE.red, PALETTE.teal, PALETTE.blue, PALETTE.gold, PALETTE.violet, PALETTE.cream, PALETTE.blossom];
const HATS = [PALETTE.cream, PALETTE.woodPale, PALETTE.woodDark, PALETTE.plum, PALETTE.straw];

/** A townsman who is only ever seen in passing: 1.9 m tall, facing +z. */
export function onlooker(builder: Builder, position: Point): void {
  const [shirt, hat, skin] = [vary(pick(SHIRTS)), pick(HATS), pick([PALETTE.skin, PALETTE.skinTan, '#b9754c'])];
  builder.at({ position, rotation: [0, jitter(0.5), jitter(0.08)], scale: random(1, 1.25) }, () => {
    builder.cylinder(shirt, [0.26, 0.38, 1], [0, 0.5, 0], { sides: 5, open: true, glow: 0.25 });
    builder.ball(skin, 0.36, [0, 1.25, 0], { sides: 6, glow: 0.35 });
    builder.cylinder(hat, [0.2, 0.66, 0.14], [0, 1.52, 0], { sides: 6, glow: 0.2 }); // brim
    builder.cylinder(hat, [0.24, 0.3, 0.36], [0, 1.74, 0], { sides: 5, glow: 0.2 });
    mirror((side) => {
      builder.plank(PALETTE.ink, [0.07, 0.12, 0.05], [side * 0.13, 1.28, 0.32]); // eye
      const hand = [side * 0.65, random() < 0.5 ? 1.55 : 0.4, 0.15] as const;
      builder.rod(shirt, [side * 0.2, 0.8, 0], hand, 0.11, { sides: 3, open: true, glow: 0.25 });
    });
  });
}

/** Three tiers of onlookers under a striped roof, facing +z. */
export function grandstand({ large, ornate }: Pick<Layers, 'large' | 'ornate'>): void {
  times(3, (tier) => {
    const [top, z] = [1 + tier * 1.1, 2 - tier * 1.8];
    large.plank(vary(PALETTE.wood), [15, top + 1, 1.8], [0, (top - 1) / 2, z], { shade: 0.8 });
    times(8, (_, along) => random() < 0.85 && onlooker(ornate, [(along - 0.5) * 13 + jitter(0.4), top, z]));
  });
  times(12, (stripe, along) => {
    const colour = stripe % 2 ? PALETTE.cream : PALETTE.red;
    large.plank(colour, [1.34, 0.12, 6.6], [(along - 0.5) * 14.7, 6.7, 0.2], {
      rotation: [0.16, 0, 0],
      shade: 0,
      glow: 0.3,
    });
  });
  mirror((side) =>
    mirror((end) => large.plank(PALETTE.cream, [0.25, 7, 0.25], [side * 7.4, 3.2 - end * 0.45, 0.2 + end * 2.8])),
  );
  bunting(ornate, [-7.5, 6.1, 3.5], [7.5, 6.1, 3.5], { sag: 0.2, flags: 16, size: 0.8 });
}
