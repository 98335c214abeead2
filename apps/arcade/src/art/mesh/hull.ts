import { times } from './patterns.ts';
import type { Shape } from './shapes.ts';

/** Vertices within the same cell of a grid this fine are one. */
const CELLS_A_METRE = 2000;

const hulls = new WeakMap<Shape, Shape>();

/** The same surface with its seams welded and normals averaged, so that it can be inflated without cracks. */
export function welded(shape: Shape): Shape {
  const cached = hulls.get(shape);
  if (cached) return cached;
  const { positions, normals } = shape;
  const hull = { positions: [] as number[], normals: [] as number[], indices: [] as number[] };
  const known = new Map<number, number>();
  const cell = (index: number) => Math.round(positions[index] * CELLS_A_METRE);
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
