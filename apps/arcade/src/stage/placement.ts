import { Euler, Matrix4, Quaternion, Vector3 } from 'three';

export type Triple = readonly [x: number, y: number, z: number];
export type Point = Triple | Vector3;

export const ORIGIN: Triple = [0, 0, 0];

/** Rotations that lay something upright, such as a cylinder, along another axis. */
export const ALONG_X: Triple = [0, 0, Math.PI / 2];
export const ALONG_Z: Triple = [Math.PI / 2, 0, 0];

export interface Orientation {
  /** Radians about x, y and z, applied as roll (z), then pitch (x), then turn (y). */
  rotation?: Triple | Quaternion;
  scale?: number | Triple;
}

export interface Placement extends Orientation {
  position?: Point;
}

export function toVector(point: Point, target = new Vector3()): Vector3 {
  return point instanceof Vector3 ? target.copy(point) : target.set(point[0], point[1], point[2]);
}

const offset = new Vector3();
const angles = new Euler(0, 0, 0, 'YXZ');
const turn = new Quaternion();
const stretch = new Vector3();

export function toMatrix(
  position: Point = ORIGIN,
  { rotation = ORIGIN, scale = 1 }: Orientation = {},
  target = new Matrix4(),
): Matrix4 {
  if (rotation instanceof Quaternion) turn.copy(rotation);
  else turn.setFromEuler(angles.set(rotation[0], rotation[1], rotation[2]));
  if (typeof scale === 'number') stretch.setScalar(scale);
  else toVector(scale, stretch);
  return target.compose(toVector(position, offset), turn, stretch);
}
