import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Box3, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Builder } from './builder.ts';
import { rock } from '../scenery/landscape.ts';
import { points } from './patterns.ts';
import { cactus } from '../scenery/plants.ts';
import { seedLooks } from './random.ts';

const { red } = PALETTE;

function triangles({ index, attributes }, from = 0, to = index.count) {
  return Array.from({ length: (to - from) / 3 }, (_, face) =>
    new Triangle().setFromAttributeAndIndices(
      attributes.position,
      ...index.array.subarray(from + face * 3, from + face * 3 + 3),
    ),
  );
}

/** Positive when the faces look outwards. */
const volume = (faces) => faces.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0);
const bounds = (faces) => new Box3().setFromPoints(faces.flatMap(({ a, b, c }) => [a, b, c]));
const rounded = (vector) => vector.toArray().map((value) => Math.round(value * 1000) / 1000 + 0);

const SOLIDS = [
  ['plank', (builder) => builder.plank(red, [1, 2, 3]), 6],
  // Less twelve wedges, and five sixths of a small cube at each corner.
  ['box', (builder) => builder.box(red, [2, 2, 2], [0, 0, 0], { bevel: 0.5 }), 8 - 12 * 0.125 - 8 * 0.125 * (5 / 6)],
  ['cylinder', (builder) => builder.cylinder(red, [1, 1, 3], [0, 0, 0], { sides: 4 }), 6],
  ['cone', (builder) => builder.rod(red, [0, 0, 0], [3, 0, 0], [1, 0], { sides: 4 }), 2],
  ['extrusion', (builder) => builder.extrude(red, points('0,0 2,0 0,2'), 3), 6],
];

test.each(SOLIDS)('a %s is closed and faces outwards, also in a mirror', (_, draw, expected) => {
  for (const scale of [
    [1, 1, 1],
    [-1, 1, 1],
  ]) {
    const geometry = new Builder().at({ position: [5, -3, 2], rotation: [0.3, 1, 2], scale }, draw).geometry();
    const faces = triangles(geometry);
    expect(volume(faces)).toBeCloseTo(expected, 3);
    faces.forEach((face, index) => {
      const normal = new Vector3().fromBufferAttribute(geometry.attributes.normal, geometry.index.getX(index * 3));
      if (face.getArea() > 1e-6) expect(normal.dot(face.getNormal(new Vector3()))).toBeCloseTo(1, 3);
    });
  }
});

test('a chamfered box has 44 triangles, and a soft one fills its size', () => {
  expect(triangles(new Builder().box(red, [1, 2, 3]).geometry())).toHaveLength(44);
  expect(rounded(bounds(triangles(new Builder().soft(red, [1, 2, 3]).geometry())).max)).toEqual([0.5, 1, 1.5]);
});

test('placements nest, carry halos with them, and end with their callback', () => {
  const builder = new Builder();
  builder.at({ position: [10, 0, 0], rotation: [0, Math.PI / 2, 0] }, () =>
    builder.at({ position: [0, 0, 1], scale: 2 }, () => builder.plank(red, [1, 1, 3], [0, 1, 0]).halo([0, 1, 0], 1)),
  );
  builder.halo([0, 1, 0], 1);
  const { min, max } = bounds(triangles(builder.geometry()));
  expect([rounded(min), rounded(max)]).toEqual([
    [8, 1, -1],
    [14, 3, 1],
  ]);
  expect(builder.halos.map(({ position }) => rounded(position))).toEqual([
    [11, 2, 0],
    [0, 1, 0],
  ]);
});

test('an outline is an inflated inside-out copy that comes last and skips details', () => {
  const builder = new Builder({ outline: 0.1 }).ball(red, 1).plank(red, [9, 9, 9], [0, 0, 0], { inked: false });
  const geometry = builder.geometry();
  const outline = triangles(geometry, geometry.userData.outlineStart);
  expect(volume(outline)).toBeLessThan(0);
  for (const { a } of outline) expect(a.length()).toBeCloseTo(1.1, 3);
});

test('a mesh of more than 65,535 vertices keeps its last part', () => {
  const builder = new Builder();
  for (let index = 0; index < 3000; index++) builder.plank(red, [1, 1, 1], [index, 0, 0]);
  expect(bounds(triangles(builder.geometry()).slice(-12)).min.x).toBe(2998.5);
});

test('one seed gives one landscape, whether or not its shapes are cached yet', () => {
  const scatter = (seed) => {
    seedLooks(seed);
    const builder = new Builder();
    rock(builder, [0, 0, 0], 1);
    cactus(builder, [0, 0, 0]);
    return builder.geometry().attributes.position.array;
  };
  expect(scatter(7)).toEqual(scatter(7));
  expect(scatter(7)).not.toEqual(scatter(8));
});

test('a mistyped outline is named', () => {
  expect(() => points('0,0 1;2')).toThrow('"1;2" is not a point');
});
