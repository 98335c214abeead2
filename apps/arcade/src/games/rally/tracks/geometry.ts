import { atan2, clamp } from '@sundown/core';

export interface Flat {
  x: number;
  z: number;
}

/** Into the range from 0 up to `size`, also from below. */
export const wrap = (value: number, size: number) =>
  // Most values are in range already, and a division is dear.
  value > 0 && value < size ? value : value - Math.floor(value / size) * size;

/** Moves a value towards a goal by at most `reach`. */
export const approach = (value: number, goal: number, reach: number) => value + clamp(goal - value, -reach, reach);

export const lengthOf = (x: number, z: number) => Math.sqrt(x * x + z * z);

export const distanceBetween = (from: Flat, to: Flat) => lengthOf(to.x - from.x, to.z - from.z);

/** The heading that points along a vector. */
export const headingOf = (x: number, z: number) => atan2(-x, -z);
