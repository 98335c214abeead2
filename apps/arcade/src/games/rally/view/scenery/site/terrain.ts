import { clamp } from '@sundown/core';
import { BufferAttribute, BufferGeometry, MathUtils, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mix } from '../../../../../art/mesh/colour.ts';
import { times } from '../../../../../art/mesh/patterns.ts';
import { ORIGIN } from '../../../../../stage/placement.ts';
import { gapTo, type Plot } from './ground-plan.ts';
import type { Theme } from './themes.ts';

/* Metres. */
const CELL = 8;
/** Beyond the track, cells grow by this factor each until they reach the horizon. */
const OUTSKIRTS = { margin: 36, growth: 1.75, cells: 8 };
/** How far the land lies under the road, which has its own verge. */
const SUNK = 0.12;
/** From a wall: where the theme's hills begin and reach their full height. */
const FOOTHILLS = [5, 48] as const;
/** From a wall: where the road's height and the plain's count equally. */
const PULL = 42;
/** Heights are blended from every so many plots, which is smooth enough and quicker. */
const STRIDE = 3;

const perlin = new ImprovedNoise();
/** Smooth, from about −1 to 1, with features of about `size` metres. */
const noise = (x: number, z: number, size: number) => 1.6 * perlin.noise(x / size, z / size, size + 0.5);

export interface Terrain {
  heightAt(x: number, z: number): number;
  draw(builder: Builder): void;
}

/** The lines of the grid along one axis. */
function gridLines(values: readonly number[]): number[] {
  const first = Math.min(...values) - OUTSKIRTS.margin;
  const inner = times(
    Math.ceil((Math.max(...values) + OUTSKIRTS.margin - first) / CELL) + 1,
    (at) => first + at * CELL,
  );
  let reach = 0;
  const outer = times(OUTSKIRTS.cells, (at) => (reach += CELL * OUTSKIRTS.growth ** (at + 1)));
  return [...outer.map((far) => first - far).toReversed(), ...inner, ...outer.map((far) => inner.at(-1)! + far)];
}

/** The mean height of the plots, each weighted by how near it is, with the theme's hills on top. */
function naturalHeight(plots: readonly Plot[], theme: Theme, x: number, z: number): number {
  let nearest = Infinity;
  // Far from the road the land sinks to height 0, which weighs as much as thirty plots at the distance `PULL`.
  let weights = 30 / PULL ** 4;
  let sum = 0;
  for (const plot of plots) {
    const gap = gapTo(plot, x, z);
    const away = Math.max(gap - CELL / 2, 0) + 2;
    const weight = 1 / (away * away * away * away);
    nearest = Math.min(nearest, gap);
    weights += weight;
    sum += weight * plot.y;
  }
  const hills = theme.relief((size) => noise(x, z, size)) * MathUtils.smoothstep(nearest, ...FOOTHILLS);
  return sum / weights + hills * (1 - MathUtils.smoothstep(nearest, 150, 400)) - SUNK;
}

/** Land that follows the `road`'s hills and never shows through it, and lies level under each of `sites`. */
export function shapeTerrain(road: readonly Plot[], sites: readonly Plot[], theme: Theme): Terrain {
  const columns = gridLines(road.map(({ x }) => x));
  const rows = gridLines(road.map(({ z }) => z));
  const plots = [...road.filter((_, index) => index % STRIDE === 0), ...sites];
  const heights = rows.flatMap((z) =>
    columns.map((x) => {
      const site = sites.find((candidate) => gapTo(candidate, x, z) < CELL / 2);
      return site ? site.y - SUNK : naturalHeight(plots, theme, x, z);
    }),
  );

  /** The triangle over a point: its corners, and how much each counts there. */
  function cornersAt(x: number, z: number) {
    const [column, across] = findCell(columns, x);
    const [row, down] = findCell(rows, z);
    const first = row * columns.length + column;
    const [east, south] = [first + 1, first + columns.length];
    return across + down <= 1
      ? { corners: [first, east, south], shares: [1 - across - down, across, down] }
      : { corners: [south + 1, east, south], shares: [across + down - 1, 1 - down, 1 - across] };
  }

  function heightAt(x: number, z: number): number {
    const { corners, shares } = cornersAt(x, z);
    return corners.reduce((height, corner, index) => height + heights[corner] * shares[index], 0);
  }

  // Blending only comes close, so press down whatever still stands above the road.
  road.forEach(({ x, y, z, radius }, index) => {
    const next = road[index + 1] ?? road[index - 1];
    const turn = Math.atan2(next.x - x, next.z - z);
    times(9, (_, along) => {
      const offset = (2 * along - 1) * (radius + 1);
      const [pointX, pointZ] = [x + Math.cos(turn) * offset, z - Math.sin(turn) * offset];
      const excess = heightAt(pointX, pointZ) - (y - SUNK);
      if (excess > 0) for (const corner of cornersAt(pointX, pointZ).corners) heights[corner] -= excess;
    });
  });

  return { heightAt, draw: (builder) => drawGrid(builder, columns, rows, heights, theme) };
}

function findCell(lines: readonly number[], value: number): [index: number, part: number] {
  const index = clamp(
    lines.findLastIndex((line) => line <= value),
    0,
    lines.length - 2,
  );
  return [index, (value - lines[index]) / (lines[index + 1] - lines[index])];
}

function drawGrid(builder: Builder, columns: number[], rows: number[], heights: number[], { ground }: Theme): void {
  const width = columns.length;
  const positions = rows.flatMap((z, row) => columns.flatMap((x, column) => [x, heights[row * width + column], z]));
  const indices = heights.flatMap((_, first) =>
    (first + 1) % width === 0 || first + width >= heights.length
      ? []
      : [first, first + width, first + 1, first + 1, first + width, first + width + 1],
  );
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
  geometry.setIndex(indices).computeVertexNormals();
  const normal = new Vector3();
  const paint = ({ x, z }: Vector3, index: number) => {
    const steepness = 1 - normal.fromBufferAttribute(geometry.attributes.normal, index).y;
    const mottled = mix(ground.sand, ground.blotch, 0.6 * noise(x, z, 23) + 0.4 * noise(x, z, 61));
    return mix(mottled, ground.slope, steepness * 7);
  };
  builder.add(geometry, paint, ORIGIN, { smooth: true, shade: 0 });
}
