import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../mesh/builder.ts';
import type { Hat } from './hats.ts';
import { mirror, type Point2, points } from '../mesh/patterns.ts';
import { ALONG_Z, type Triple } from '../../stage/placement.ts';

/** A character's looks. Each has a big head, a bigger hat, and one feature that marks its silhouette. Sizes are metres. */
export interface CastMember {
  torso: Triple;
  /** From the ground to the hips. */
  legLength: number;
  limbRadius: number;
  headScale?: Triple;
  /** How far the head juts up and forward. */
  neck?: number;
  skin: string;
  hair: string;
  shirt: string;
  vest?: string;
  sleeves: string;
  trousers: string;
  hat: Hat;
  /** Where the mouth opens. None if it is covered. */
  mouth?: Triple;
  /** The colour of the closed mouth's line, unless whiskers hide it. */
  lips?: string;
  /** No gun belt, and no gun in any pose. */
  unarmed?: boolean;
  /** Adds to a head of about 0.9 m, centred on the origin, whose face is at z = 0.41. */
  face(builder: Builder): void;
  /** Adds to the torso, which stands on the origin. */
  outfit?(builder: Builder, torso: Triple): void;
  /** Hangs from the hips, at the origin, and follows the legs rather than the torso. */
  skirt?(builder: Builder): void;
}

/** Options for a small part inside the silhouette, which needs no outline. */
export const DETAIL = { inked: false, sides: 6 };

export function neckerchief(builder: Builder, [, height, depth]: Triple, colour: string) {
  builder.ring(colour, [0.3, 0.11], [0, height, 0], { rotation: ALONG_Z, sides: 10 });
  const knot = points('-0.25,0 0,-0.3 0.25,0');
  builder.extrude(colour, knot, 0.04, [0, height - 0.03, depth / 2 + 0.04], { ...DETAIL, bevel: 0.03 });
}

/** Over the nose and mouth, with its tip hanging down to y = −0.68. */
export function bandanna(builder: Builder, colour: string) {
  builder.soft(colour, [1, 0.36, 0.9], [0, -0.24, 0.01], { radius: 0.17 });
  builder.extrude(colour, points('-0.36,0 0,-0.42 0.36,0'), 0.05, [0, -0.26, 0.41], { bevel: 0.04 });
}

export function bowTie(builder: Builder, [, height, depth]: Triple, colour: string) {
  const bow = points('0,0.03 -0.22,0.12 -0.22,-0.12 0,-0.03 0.22,-0.12 0.22,0.12');
  builder.extrude(colour, bow, 0.06, [0, height - 0.14, depth / 2], { ...DETAIL, glow: 0.3 });
}

/** `curve` runs from under the nose to one tip. */
export function moustache(builder: Builder, colour: string, curve: readonly Point2[], radii: readonly number[]) {
  mirror((side) =>
    builder.tube(
      colour,
      curve.map(([x, y]) => [side * x, y, 0.45]),
      radii,
      { sides: 6 },
    ),
  );
}

export function nose(builder: Builder, colour: string, size: number) {
  builder.ball(colour, [size * 1.1, size, size], [0, -0.07, 0.45], { ...DETAIL, sides: 8 });
}

export function rosyCheeks(builder: Builder) {
  mirror((side) => builder.ball('#f58a80', [0.1, 0.07, 0.04], [side * 0.29, -0.13, 0.385], { ...DETAIL, glow: 0.4 }));
}

/** Hair swept to both sides of the forehead. */
export function fringe(builder: Builder, colour: string) {
  mirror((side) =>
    builder.ball(colour, [0.27, 0.13, 0.14], [side * 0.27, 0.35, 0.32], { rotation: [0, 0, -side * 0.35], sides: 8 }),
  );
}

export function spectacles(builder: Builder) {
  const wire = { inked: false, glow: 0.5, sides: 12, around: 4 };
  mirror((side) => builder.ring(PALETTE.gold, [0.175, 0.028], [side * 0.2, 0.07, 0.48], wire));
}
