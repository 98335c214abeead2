import { lengthOf } from '../../tracks/geometry.ts';
import type { Spot } from '../../tracks/track.ts';

export type Poses = Record<keyof Spot, number[]>;

export const createPoses = (): Poses => ({ x: [], y: [], z: [], heading: [] });

export function poseOf({ x, y, z, heading }: Poses, entity: number): Spot {
  return { x: x[entity], y: y[entity], z: z[entity], heading: heading[entity] };
}

export function setPose(poses: Poses, entity: number, { x, y, z, heading }: Spot) {
  poses.x[entity] = x;
  poses.y[entity] = y;
  poses.z[entity] = z;
  poses.heading[entity] = heading;
}

/** The distance between two entities, seen from above. */
export const apart = ({ x, z }: Poses, first: number, second: number) =>
  lengthOf(x[second] - x[first], z[second] - z[first]);
