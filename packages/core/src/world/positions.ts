import { check } from '../check.ts';

/** Your own position component. Leave out `z` in 2D; for a race on the ground of a 3D world, pass your z as `y`. */
export interface Positions {
  x: Record<number, number>;
  y: Record<number, number>;
  z?: Record<number, number>;
}

export function checkPositions(position: Positions) {
  check(Boolean(position?.x && position.y), 'position', 'a component with x and y', position);
}

/** A point or a direction. `z` is 0 unless given. */
export interface Vector {
  x: number;
  y: number;
  z?: number;
}
