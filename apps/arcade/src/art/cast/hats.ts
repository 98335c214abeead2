import { PALETTE } from '@sundown/assets/look/palette.ts';
import { LatheGeometry, Vector2 } from 'three';
import type { Builder } from '../mesh/builder.ts';
import { type Point2, points, times } from '../mesh/patterns.ts';
import { ALONG_Z, ORIGIN, type Triple } from '../../stage/placement.ts';
import { cachedShape, toShape } from '../mesh/shapes.ts';

/** Radii in metres, and heights as shares of the crown's. */
const CROWNS = {
  cattle: points('0.47,0 0.44,0.5 0.38,0.92 0.27,1 0,0.84'),
  stovepipe: points('0.42,0 0.42,0.4 0.52,0.96 0.48,1 0,1'),
  dome: points('0.46,0 0.47,0.45 0.38,0.8 0.2,0.97 0,1'),
  cone: points('0.46,0 0.38,0.4 0.26,0.82 0.14,0.97 0,1'),
  flat: points('0.47,0 0.46,0.9 0.42,1 0,1'),
  puff: points('0.45,0 0.45,0.42 0.66,0.56 0.68,0.78 0.46,0.96 0,1'),
};

export interface Hat {
  crown: keyof typeof CROWNS;
  colour: string;
  band: string;
  /** Metres: the crown's height, the brim's radius, and how far the brim's sides curl up. */
  height: number;
  brim: number;
  curl: number;
  /** Metres by which the brim turns up all the way round. */
  dish?: number;
  trim?: 'buckle' | 'bobbles' | 'flowers' | 'feather';
}

export const HATS = {
  stetson: {
    crown: 'cattle',
    colour: '#f0b060',
    band: PALETTE.woodDark,
    height: 0.58,
    brim: 0.98,
    curl: 0.34,
    trim: 'buckle',
  },
  rancher: {
    crown: 'cattle',
    colour: PALETTE.cream,
    band: PALETTE.red,
    height: 0.56,
    brim: 1,
    curl: 0.36,
    trim: 'buckle',
  },
  stovepipe: {
    crown: 'stovepipe',
    colour: '#3a2a4d',
    band: PALETTE.teal,
    height: 0.88,
    brim: 0.74,
    curl: 0.14,
    trim: 'buckle',
  },
  derby: { crown: 'dome', colour: '#8a4a36', band: PALETTE.red, height: 0.55, brim: 0.72, curl: 0.12, trim: 'buckle' },
  bowler: { crown: 'dome', colour: '#3d5a6c', band: PALETTE.gold, height: 0.6, brim: 0.66, curl: 0.16 },
  sombrero: {
    crown: 'cone',
    colour: '#f7cf5a',
    band: '#d6336c',
    height: 0.85,
    brim: 1.22,
    curl: 0,
    dish: 0.24,
    trim: 'bobbles',
  },
  slouch: {
    crown: 'cone',
    colour: '#8c7a4e',
    band: PALETTE.woodDark,
    height: 0.55,
    brim: 0.9,
    curl: -0.24,
    trim: 'feather',
  },
  toque: { crown: 'puff', colour: PALETTE.white, band: PALETTE.cream, height: 0.85, brim: 0.5, curl: 0 },
  boater: {
    crown: 'flat',
    colour: '#ffe3a0',
    band: PALETTE.blossom,
    height: 0.3,
    brim: 0.8,
    curl: -0.05,
    trim: 'flowers',
  },
} satisfies Record<string, Hat>;

export type HatName = keyof typeof HATS;

function brimShape({ brim, curl, dish = 0 }: Hat, coarse: boolean) {
  const middle = (brim + 0.5) / 2;
  const edge = coarse ? `${brim},0` : `${brim - 0.02},-0.04 ${brim + 0.02},0 ${brim - 0.02},0.04`;
  const profile = points(`0,-0.04 0.5,-0.04 ${middle},-0.04 ${edge} ${middle},0.04 0.4,0.04`);
  const geometry = new LatheGeometry(
    profile.map(([radius, y]) => new Vector2(radius, y)),
    coarse ? 10 : 22,
  );
  const { position } = geometry.attributes;
  times(position.count, (index) => {
    const [x, z] = [position.getX(index) / brim, position.getZ(index) / brim];
    position.setY(index, position.getY(index) + curl * Math.abs(x) ** 3 + dish * Math.hypot(x, z) ** 4);
  });
  geometry.computeVertexNormals();
  return toShape(geometry, true);
}

const QUILL: Triple[] = [
  [0.42, 0.1, 0.1],
  [0.56, 0.45, 0],
  [0.78, 0.72, -0.15],
];

const TRIMS: Record<NonNullable<Hat['trim']>, (builder: Builder, style: Hat) => unknown> = {
  buckle: (builder, { crown }) =>
    builder.box(PALETTE.gold, [0.15, 0.17, 0.06], [0, 0.12, CROWNS[crown][0][0] + 0.02], { inked: false }),
  bobbles(builder, { brim, band, dish = 0 }) {
    const lying = { rotation: ALONG_Z, sides: 22, around: 4 };
    builder.ring(band, [brim, 0.06], [0, dish, 0], lying);
    times(builder.coarse ? 0 : 11, (index) => {
      const angle = ((index + 0.5) / 11) * 2 * Math.PI;
      const position = [Math.sin(angle) * brim, dish - 0.14, Math.cos(angle) * brim] as const;
      builder.ball(index % 2 ? PALETTE.teal : band, 0.07, position, { sides: 5, glow: 0.3 });
    });
  },
  flowers: (builder) =>
    [PALETTE.red, PALETTE.white, PALETTE.violet].forEach((colour, index) => {
      const angle = 0.45 + index * 0.42;
      builder.ball(colour, 0.13, [Math.sin(angle) * 0.52, 0.18, Math.cos(angle) * 0.52], { sides: 6, glow: 0.3 });
    }),
  feather: (builder) => builder.tube(PALETTE.red, QUILL, [0.03, 0.11, 0.01], { sides: 5, steps: 5 }),
};

/** Its brim lies on the origin, and its front faces +z. */
export function hat(builder: Builder, style: Hat) {
  const { colour, band, height, brim, curl, dish, trim } = style;
  const profile = CROWNS[style.crown].map(([radius, y]): Point2 => [radius, Math.max(0.035, y * height)]);
  const [[base]] = profile;
  const round = { sides: 14, smooth: true };
  const shape = cachedShape(`brim ${brim} ${curl} ${dish} ${builder.coarse}`, () => brimShape(style, builder.coarse));
  builder.add(shape, colour, ORIGIN, { shade: 0.15 });
  builder.lathe(colour, profile, ORIGIN, round);
  builder.cylinder(band, [base + 0.01, base + 0.025, 0.15], [0, 0.12, 0], { ...round, inked: false });
  if (trim) TRIMS[trim](builder, style);
}
