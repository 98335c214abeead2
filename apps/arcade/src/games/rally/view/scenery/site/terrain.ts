import { clamp } from '@sundown/core';
import { BufferGeometry, MathUtils, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { type Colour, mix } from '../../../../../art/mesh/colour.ts';
import { times } from '../../../../../art/mesh/patterns.ts';
import { ORIGIN } from '../../../../../stage/placement.ts';
import { inTurn, type Steps } from '../steps.ts';
import { type Bed, besideBed, gapTo, type Plot } from './ground-plan.ts';
import type { Theme } from './themes.ts';

/* Metres. */
const CELL = 8;
const DRAFT_CELL = 16;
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
/** A run of so many of those counts as its middle one, from further than so many metres. */
const RUN = { length: 5, far: 60 };

const perlin = new ImprovedNoise();
/** Smooth, from about −1 to 1, with features of about `size` metres. */
export const noise = (x: number, z: number, size: number) => 1.6 * perlin.noise(x / size, z / size, size + 0.5);

/** Draws what is left of a triangle of land that a chasm cuts into. False if it is whole, and so is drawn with the rest. */
export type Cutter = (corners: Vector3[], colourAt: (point: Vector3) => Colour) => boolean;

export interface Terrain {
  heightAt(x: number, z: number): number;
  draw(builder: Builder, cut?: Cutter): Steps;
}

/** The lines of the grid along one axis. */
function gridLines(values: readonly number[], cell: number): number[] {
  const first = Math.min(...values) - OUTSKIRTS.margin;
  const inner = times(
    Math.ceil((Math.max(...values) + OUTSKIRTS.margin - first) / cell) + 1,
    (at) => first + at * cell,
  );
  let reach = 0;
  const outer = times(OUTSKIRTS.cells, (at) => (reach += CELL * OUTSKIRTS.growth ** (at + 1)));
  return [...outer.map((far) => first - far).toReversed(), ...inner, ...outer.map((far) => inner.at(-1)! + far)];
}

function toRuns(beds: readonly Bed[]): Bed[][] {
  const runs: Bed[][] = [];
  for (const { x, y, z, radius, heading, tilt } of beds.filter((_, index) => index % STRIDE === 0)) {
    const run = runs.at(-1);
    // All of one shape, since the loop over them is the dearest part of a build.
    const bed = { x, y, z, radius, heading, tilt };
    if (run && run.length < RUN.length && gapTo(run[0], x, z) < RUN.far / 2) run.push(bed);
    else runs.push([bed]);
  }
  return runs;
}

/** The mean height of the plots, each weighted by how near it is, with the theme's hills on top. */
function naturalHeight(runs: readonly Bed[][], theme: Theme, x: number, z: number): number {
  let nearest = Infinity;
  // Far from the road the land sinks to height 0, which weighs as much as thirty plots at the distance `PULL`.
  let weights = 30 / PULL ** 4;
  let sum = 0;
  for (const run of runs) {
    const middle = run[run.length >> 1];
    const isFar = gapTo(middle, x, z) > RUN.far;
    for (let index = 0; index < (isFar ? 1 : run.length); index++) {
      const plot = isFar ? middle : run[index];
      const gap = gapTo(plot, x, z);
      const away = Math.max(gap - CELL / 2, 0) + 2;
      const weight = (isFar ? run.length : 1) / (away * away * away * away);
      nearest = Math.min(nearest, gap);
      weights += weight;
      sum += weight * plot.y;
      if (isFar || !plot.tilt) continue;
      const offset = (x - plot.x) * Math.cos(plot.heading) - (z - plot.z) * Math.sin(plot.heading);
      sum += weight * plot.tilt * clamp(offset, -plot.radius, plot.radius);
    }
  }
  const hills = theme.relief((size) => noise(x, z, size)) * MathUtils.smoothstep(nearest, ...FOOTHILLS);
  return sum / weights + hills * (1 - MathUtils.smoothstep(nearest, 150, 400)) - SUNK;
}

/** Land that follows the `road`'s hills and never shows through it, and lies level under each of `sites`. */
export function* shapeTerrain(
  road: readonly Bed[],
  sites: readonly Plot[],
  theme: Theme,
  isDraft: boolean,
): Steps<Terrain> {
  const cell = isDraft ? DRAFT_CELL : CELL;
  const columns = gridLines(
    road.map(({ x }) => x),
    cell,
  );
  const rows = gridLines(
    road.map(({ z }) => z),
    cell,
  );
  const runs = [...toRuns(road), ...sites.flatMap((site) => toRuns([{ ...site, heading: 0, tilt: 0 }]))];
  const heightsByRow = yield* inTurn(rows, (z) =>
    columns.map((x) => {
      const site = sites.find((candidate) => gapTo(candidate, x, z) < cell / 2);
      return site ? site.y - SUNK : naturalHeight(runs, theme, x, z);
    }),
  );
  const heights = heightsByRow.flat();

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
  for (const bed of road) {
    times(9, (_, along) => {
      const { x, y, z } = besideBed(bed, (2 * along - 1) * (bed.radius + 1), -SUNK);
      const excess = heightAt(x, z) - y;
      if (excess > 0) for (const corner of cornersAt(x, z).corners) heights[corner] -= excess;
    });
  }

  return { heightAt, draw: (builder, cut) => drawGrid(builder, { columns, rows, heights }, theme, cut) };
}

function findCell(lines: readonly number[], value: number): [index: number, part: number] {
  let [index, beyond] = [0, lines.length - 1];
  while (beyond - index > 1) {
    const middle = (index + beyond) >> 1;
    if (lines[middle] <= value) index = middle;
    else beyond = middle;
  }
  return [index, (value - lines[index]) / (lines[index + 1] - lines[index])];
}

type Grid = Record<'columns' | 'rows' | 'heights', number[]>;

function* drawGrid(builder: Builder, { columns, rows, heights }: Grid, { ground }: Theme, cut?: Cutter): Steps {
  const width = columns.length;
  const points = rows.flatMap((z, row) => columns.map((x, column) => new Vector3(x, heights[row * width + column], z)));
  const mottled = ({ x, z }: Vector3) => mix(ground.sand, ground.blotch, 0.6 * noise(x, z, 23) + 0.4 * noise(x, z, 61));
  const all: number[] = [];
  const whole: number[] = [];
  function addTriangle(a: number, b: number, c: number) {
    all.push(a, b, c);
    if (!cut?.([points[a], points[b], points[c]], mottled)) whole.push(a, b, c);
  }
  for (let first = 0; first + width < points.length; first++) {
    if (first % width === 0) yield;
    if ((first + 1) % width === 0) continue;
    addTriangle(first, first + width, first + 1);
    addTriangle(first + 1, first + width, first + width + 1);
  }
  const geometry = new BufferGeometry().setFromPoints(points).setIndex(all);
  geometry.computeVertexNormals();
  const paint = (point: Vector3, index: number) =>
    mix(mottled(point), ground.slope, (1 - geometry.attributes.normal.getY(index)) * 7);
  builder.add(geometry.setIndex(whole), paint, ORIGIN, { smooth: true, shade: 0 });
}
