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
import { type Point, toVector } from '../../stage/placement.ts';

/** Triangles ready to be copied into a mesh any number of times. */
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

/** Making a three.js geometry costs far more than copying it, so each is made once. */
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
