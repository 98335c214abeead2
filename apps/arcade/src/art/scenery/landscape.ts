import { PALETTE } from '@sundown/assets/look/palette.ts';
import { createRandom } from '@sundown/core';
import { PlaneGeometry, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import type { Builder } from '../mesh/builder.ts';
import { type Colour, mix, vary } from '../mesh/colour.ts';
import { type Point2, times } from '../mesh/patterns.ts';
import type { Point, Triple } from '../../stage/placement.ts';
import { anyAngle, jitter, random } from '../mesh/random.ts';
import { cachedShape, toShape } from '../mesh/shapes.ts';

/** The colours of a cliff's bands. */
export type Stone = Record<'scree' | 'pale' | 'mid' | 'dark', Colour>;

export const SANDSTONE: Stone = {
  scree: PALETTE.dirt,
  pale: PALETTE.rockPale,
  mid: PALETTE.rock,
  dark: PALETTE.rockDark,
};

/** A mesa's profile from the foot up, in its radius and height, with the band that starts at each level. */
const STRATA: readonly [radius: number, height: number, band: keyof Stone][] = [
  [1.6, 0, 'scree'],
  [1.26, 0.15, 'pale'],
  [1.04, 0.31, 'dark'],
  [1.02, 0.4, 'mid'],
  [0.94, 0.42, 'mid'],
  [0.92, 0.66, 'pale'],
  [0.9, 0.72, 'mid'],
  [0.84, 0.86, 'dark'],
  [0.9, 0.88, 'pale'],
  [0.88, 0.97, 'pale'],
  [0.76, 1, 'pale'],
  [0, 1.01, 'pale'],
];

interface MesaOptions {
  radius: number;
  height: number;
  sides?: number;
  stone?: Stone;
}

/** Scree skirt, banded cliff, overhanging cap. The skirt reaches 1.6 radii and a fifth of the height. */
export function mesa(
  builder: Builder,
  position: Point,
  { radius, height, sides = 14, stone = SANDSTONE }: MesaOptions,
) {
  const outline = times(sides, (index) => ({
    angle: ((index + jitter(0.35)) / sides) * 2 * Math.PI,
    bulge: random(0.9, 1.15) - (index % 3 ? 0 : 0.2),
  }));
  const rings = STRATA.map(([width, rise], level) =>
    outline.map(({ angle, bulge }): Triple => {
      const reach = (radius * width + Math.max(0, width - 1.04) * height * 0.35) * bulge * random(0.97, 1.03);
      return [
        Math.sin(angle) * reach,
        height * (rise + (level ? jitter(0.012) : -0.02)),
        Math.cos(angle) * reach * 0.8,
      ];
    }),
  );
  builder.at({ position }, () =>
    rings.slice(1).forEach((above, level) =>
      times(sides, (index) => {
        const next = (index + 1) % sides;
        const below = rings[level];
        builder.quad(vary(stone[STRATA[level][2]], 0.06), [below[index], below[next], above[next], above[index]]);
      }),
    ),
  );
}

/** A mesa with a lower shoulder and a spire, so that no skyline is a row of drums. `side` is the spire's. */
export function butte(builder: Builder, position: Point, { side = 1, ...options }: MesaOptions & { side?: number }) {
  const { radius, height, stone } = options;
  mesa(builder, position, options);
  builder.at({ position }, () => {
    mesa(builder, [-side * radius * 0.8, 0, radius * 0.3], {
      radius: radius * 0.6,
      height: height * 0.72,
      sides: 8,
      stone,
    });
    mesa(builder, [side * radius * 1.25, 0, 0], { radius: radius * 0.2, height: height * 0.8, sides: 6, stone });
  });
}

const ROCK_VARIANTS = 12;
/** The corners of a rock's foot, shoulder and top, in rings. */
const ROCK_TIERS = [
  { count: 6, reach: 0.95, rise: -0.1 },
  { count: 6, reach: 1, rise: 0.52 },
  { count: 4, reach: 0.58, rise: 1 },
];

function rockShape(variant: number) {
  // It has its own random stream. A cached shape would draw from the shared one on the first visit only, and change the scene.
  const stream = createRandom(variant, 'rock');
  const corners = ROCK_TIERS.flatMap(({ count, reach, rise }, tier) =>
    times(count, (corner) => {
      const angle = ((corner + tier / 2 + stream.between(-0.3, 0.3)) / count) * 2 * Math.PI;
      return new Vector3().setFromCylindricalCoords(
        reach * stream.between(0.75, 1),
        angle,
        rise * stream.between(0.75, 1),
      );
    }),
  );
  return toShape(new ConvexGeometry(corners));
}

export function rock(builder: Builder, position: Point, size: number | Triple, colour: Colour = PALETTE.rock) {
  const variant = Math.floor(random(0, ROCK_VARIANTS));
  const shape = cachedShape(`rock ${variant}`, () => rockShape(variant));
  builder.add(shape, vary(colour, 0.15), position, { scale: size, rotation: [0, anyAngle(), 0], shade: 0.7 });
}

/** A small rock of twenty triangles. */
export function pebble(builder: Builder, position: Point, size: number, colour: Colour = PALETTE.dirt) {
  const options = {
    sides: 5,
    scale: [1.1, 0.75, random(0.7, 1.2)],
    rotation: [0, anyAngle(), 0.2],
    shade: 0.7,
  } as const;
  builder.ball(vary(colour, 0.15), size, position, { ...options, smooth: false });
}

/** A flat blotch of colour that breaks up open ground. */
export function patch(builder: Builder, position: Point, [width, depth]: Point2, colour: Colour) {
  const [phase, otherPhase] = [anyAngle(), anyAngle()];
  const rim = times(14, (index): Triple => {
    const angle = (index / 14) * 2 * Math.PI;
    const reach = 0.87 + 0.13 * Math.sin(angle * 2 + phase) + 0.1 * Math.sin(angle * 3 + otherPhase);
    return [Math.sin(angle) * width * reach, 0, Math.cos(angle) * depth * reach];
  });
  const fan = rim.flatMap((corner, index): Triple[] => [[0, 0, 0], corner, rim[(index + 1) % rim.length]]);
  builder.at({ position }, () => builder.triangles(colour, fan));
}

/** A wagon's rut that wanders from the origin along −z. */
export function rut(
  builder: Builder,
  length: number,
  phase: number,
  colour: Colour = mix(PALETTE.sand, PALETTE.dirt, 0.6),
) {
  const edge = (step: number, side: number): Triple => {
    const halfWidth = 0.09 + 0.04 * Math.sin(step * 1.3 + phase * 5);
    return [Math.sin(step * 0.22 + phase) * 0.9 + side * halfWidth, 0.005, -step * 2];
  };
  times(length / 2, (step) =>
    builder.quad(colour, [edge(step, -1), edge(step, 1), edge(step + 1, 1), edge(step + 1, -1)]),
  );
}

/** Ground to the horizon, 5 cm below zero to leave room for patches. */
export function desertFloor(builder: Builder, colour: Colour = PALETTE.sand) {
  const ground = new PlaneGeometry(2400, 2400, 12, 12);
  builder.add(ground, colour, [0, -0.05, 0], { rotation: [-Math.PI / 2, 0, 0], shade: 0, smooth: true });
}
