import { lerp } from '@sundown/core';
import {
  BoxGeometry,
  type BufferGeometry,
  CatmullRomCurve3,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Shape as Outline,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { type Point2, times } from './patterns.ts';
import { type Point, toVector, type Triple } from './placement.ts';

/** Triangles ready to be stamped into a mesh any number of times. */
export interface Shape {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  indices: ArrayLike<number>;
}

/** A smooth shape keeps the geometry's normals; any other gets one for each face. */
export function toShape(geometry: BufferGeometry, smooth = false): Shape {
  const source = smooth || !geometry.index ? geometry : geometry.toNonIndexed();
  if (!smooth) source.computeVertexNormals();
  const { position, normal } = source.attributes;
  const indices = source.index?.array ?? times(position.count, (index) => index);
  return { positions: position.array, normals: normal.array, indices };
}

/** Shapes of random sizes never come twice, so the cache starts afresh at this many. */
const CACHE_LIMIT = 1500;
const cache = new Map<string, Shape>();

/** Making a three.js geometry costs far more than stamping it, so each is made once. */
export function cachedShape(key: string, make: () => Shape): Shape {
  let shape = cache.get(key);
  if (!shape) {
    if (cache.size >= CACHE_LIMIT) cache.clear();
    cache.set(key, (shape = make()));
  }
  return shape;
}

const toVectors = (outline: readonly Point2[]) => outline.map(([x, y]) => new Vector2(x, y));

export const toOutline = (outline: readonly Point2[]) => new Outline(toVectors(outline));

export const unitCube = () => cachedShape('cube', () => toShape(new BoxGeometry(), true));

export const unitSphere = (sides: number, smooth: boolean) =>
  cachedShape(`sphere ${sides} ${smooth}`, () =>
    toShape(new SphereGeometry(1, sides, Math.round(sides * 0.6)), smooth),
  );

/** One unit high. The radii are fractions of the wider end, rounded so that near-equal tapers share a shape. */
export function unitCylinder(top: number, bottom: number, sides: number, smooth: boolean, open: boolean): Shape {
  const upper = Math.round(top * 100) / 100;
  const lower = Math.round(bottom * 100) / 100;
  return cachedShape(`cylinder ${upper} ${lower} ${sides} ${smooth} ${open}`, () =>
    toShape(new CylinderGeometry(upper, lower, 1, sides, 1, open), smooth),
  );
}

export const torus = (radius: number, tube: number, around: number, sides: number, arc: number, smooth: boolean) =>
  cachedShape(`torus ${radius} ${tube} ${around} ${sides} ${arc} ${smooth}`, () =>
    toShape(new TorusGeometry(radius, tube, around, sides, arc), smooth),
  );

export const lathe = (profile: readonly Point2[], sides: number, smooth: boolean) =>
  cachedShape(`lathe ${profile.join()} ${sides} ${smooth}`, () =>
    toShape(new LatheGeometry(toVectors(profile), sides), smooth),
  );

export const extrusion = (outline: readonly Point2[], depth: number, bevel: number) =>
  cachedShape(`extrusion ${outline.join()} ${depth} ${bevel}`, () => {
    const edge = { bevelEnabled: bevel > 0, bevelSize: bevel, bevelThickness: bevel, bevelSegments: 1 };
    return toShape(new ExtrudeGeometry(toOutline(outline), { depth, ...edge }));
  });

export function tube(path: readonly Point[], radii: readonly number[], steps: number, sides: number, smooth: boolean) {
  const stops = path.map((point) => toVector(point));
  return cachedShape(
    `tube ${stops.map((stop) => stop.toArray()).join()} ${radii.join()} ${steps} ${sides} ${smooth}`,
    () => {
      const geometry = new TubeGeometry(new CatmullRomCurve3(stops), steps, 1, sides);
      const { position, normal } = geometry.attributes;
      const vertex = new Vector3();
      const outward = new Vector3();
      for (let index = 0; index < position.count; index++) {
        const along = (Math.floor(index / (sides + 1)) / steps) * (radii.length - 1);
        const before = Math.min(Math.floor(along), radii.length - 2);
        const radius = lerp(radii[before], radii[before + 1], along - before);
        vertex
          .fromBufferAttribute(position, index)
          .addScaledVector(outward.fromBufferAttribute(normal, index), radius - 1);
        position.setXYZ(index, vertex.x, vertex.y, vertex.z);
      }
      return toShape(geometry, smooth);
    },
  );
}

/**
 * A ball of `radius` whose eight octants are pulled apart to the corners of a box. With one step to a quarter turn
 * that is a chamfered box of 44 triangles; with more, a rounded one.
 */
export function roundedBox(size: Triple, radius: number, steps: number, smooth: boolean): Shape {
  const ball = cachedShape(`octants ${steps} ${smooth}`, () => splitBall(steps, smooth));
  const fitted = Math.min(radius, size[0] / 2, size[1] / 2, size[2] / 2);
  const positions = new Float32Array(ball.positions.length);
  for (let index = 0; index < positions.length; index++) {
    const corner = Math.sign(ball.positions[index]);
    positions[index] = corner * (size[index % 3] / 2 - fitted) + (ball.positions[index] - corner) * fitted;
  }
  return { ...ball, positions };
}

/** The octants of a unit ball, each moved to its corner of a cube from −1 to 1. */
function splitBall(steps: number, smooth: boolean): Shape {
  const quarter = Math.PI / 2;
  const columns = 4 * (steps + 1);
  const positions: number[] = [];
  const normals: number[] = [];
  const known = new Map<string, number>();
  const grid = times(2 * (steps + 1), (row) =>
    times(columns, (column) => {
      const half = Math.floor(row / (steps + 1));
      const quadrant = Math.floor(column / (steps + 1));
      const down = ((row - half) / steps) * quarter;
      const round = ((column - quadrant) / steps) * quarter;
      const normal = [Math.sin(down) * Math.sin(round), Math.cos(down), Math.sin(down) * Math.cos(round)];
      const corner = [quadrant < 2 ? 1 : -1, half ? -1 : 1, quadrant % 3 ? -1 : 1];
      const position = corner.map((sign, axis) => sign + normal[axis]);
      const key = position.map((value) => value.toFixed(4)).join();
      if (!known.has(key)) {
        known.set(key, known.size);
        positions.push(...position);
        normals.push(...normal);
      }
      return known.get(key)!;
    }),
  );
  const quads = grid.slice(1).flatMap((below, row) =>
    below.map((_, column) => {
      const next = (column + 1) % columns;
      return [grid[row][column], below[column], below[next], grid[row][next]];
    }),
  );
  const cap = (row: number[]) => times(4, (quadrant) => row[quadrant * (steps + 1)]);
  const indices = [...quads, cap(grid[0]), cap(grid.at(-1)!).reverse()]
    .flatMap(([a, b, c, d]) => [
      [a, b, c],
      [a, c, d],
    ])
    .filter((corners) => new Set(corners).size === 3)
    .flat();
  if (smooth) return { positions, normals, indices };
  return looseTriangles(indices.map((index) => new Vector3().fromArray(positions, index * 3)));
}

const first = new Vector3();
const second = new Vector3();
const third = new Vector3();

/** Every three corners make a face, which is seen from where they run anticlockwise. */
export function looseTriangles(corners: readonly Point[]): Shape {
  const shape = { positions: [] as number[], normals: [] as number[], indices: [] as number[] };
  for (let index = 0; index < corners.length; index += 3) {
    toVector(corners[index], first);
    toVector(corners[index + 1], second);
    toVector(corners[index + 2], third);
    shape.positions.push(first.x, first.y, first.z, second.x, second.y, second.z, third.x, third.y, third.z);
    const { x, y, z } = second.sub(first).cross(third.sub(first)).normalize();
    shape.normals.push(x, y, z, x, y, z, x, y, z);
    shape.indices.push(index, index + 1, index + 2);
  }
  return shape;
}

const hulls = new WeakMap<Shape, Shape>();

/** The same surface with its seams welded and normals averaged, so that it can be inflated without cracks. */
export function welded(shape: Shape): Shape {
  const cached = hulls.get(shape);
  if (cached) return cached;
  const { positions, normals } = shape;
  const hull = { positions: [] as number[], normals: [] as number[], indices: [] as number[] };
  const known = new Map<number, number>();
  const cell = (index: number) => Math.round(positions[index] * 2000);
  const merged = times(positions.length / 3, (vertex) => {
    const at = vertex * 3;
    const key = (cell(at) * 2 ** 16 + cell(at + 1)) * 2 ** 16 + cell(at + 2);
    let index = known.get(key);
    if (index === undefined) {
      known.set(key, (index = known.size));
      hull.positions.push(positions[at], positions[at + 1], positions[at + 2]);
      hull.normals.push(0, 0, 0);
    }
    for (let axis = 0; axis < 3; axis++) hull.normals[index * 3 + axis] += normals[at + axis];
    return index;
  });
  for (let index = 0; index < shape.indices.length; index += 3) {
    const a = merged[shape.indices[index]];
    const b = merged[shape.indices[index + 1]];
    const c = merged[shape.indices[index + 2]];
    if (a !== b && b !== c && c !== a) hull.indices.push(a, b, c);
  }
  hulls.set(shape, hull);
  return hull;
}
