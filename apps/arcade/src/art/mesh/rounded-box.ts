import { Vector3 } from 'three';
import { times } from './patterns.ts';
import type { Triple } from '../../stage/placement.ts';
import { cachedShape, looseTriangles, type Shape } from './shapes.ts';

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
  // Each seam of the ball comes twice, once for the octant on either side. The quads between the two are the box's faces.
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
  // A pole is four corners, which make the top or the bottom face.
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
