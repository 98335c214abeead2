import { type Camera, MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { type Point, toVector } from './placement.ts';
import type { Rect } from './viewport.ts';

/** Degrees. */
export interface FieldOfView {
  vertical: number;
  horizontal: number;
}

/** Metres. The far plane takes in the furthest mesas. */
const NEAR = 0.8;
const FAR = 1600;

export function createCamera(from: Point = [0, 0, 1], to: Point = [0, 0, 0]): PerspectiveCamera {
  const camera = new PerspectiveCamera(45, 1, NEAR, FAR);
  toVector(from, camera.position);
  camera.lookAt(toVector(to));
  return camera;
}

/** The degrees of view that take in `span` from `distance` away. */
export const degreesAcross = (span: number, distance = 1) => MathUtils.radToDeg(2 * Math.atan(span / 2 / distance));

/**
 * Sets the projection so that at least the field of view `least` is seen inside `clear`, centred there, while the picture fills all of
 * `area`. That is how an upright phone or a docked menu reframes a scene.
 */
export function fitLens(camera: PerspectiveCamera, area: Rect, clear: Rect, least: FieldOfView): void {
  const span = (degrees: number) => 2 * Math.tan(MathUtils.degToRad(degrees) / 2);
  const focalLength = Math.max(1, Math.min(clear.height / span(least.vertical), clear.width / span(least.horizontal)));
  const width = Math.max(1, area.width);
  const height = Math.max(1, area.height);
  const shiftX = area.x + width / 2 - (clear.x + clear.width / 2);
  const shiftY = area.y + height / 2 - (clear.y + clear.height / 2);
  camera.fov = degreesAcross(height, focalLength);
  camera.setViewOffset(width, height, shiftX, shiftY, width, height);
}

const projected = new Vector3();

/** How many metres in front of the camera a point is, along its line of sight. */
export const depthFrom = (camera: Camera, point: Point) =>
  -toVector(point, projected).applyMatrix4(camera.matrixWorldInverse).z;

/** Where a point of the world is on the page, in CSS pixels. It is `visible` if ahead of the camera and inside `area`. */
export function projectToPage(
  camera: PerspectiveCamera,
  area: Rect,
  point: Point,
): { x: number; y: number; visible: boolean } {
  camera.updateMatrixWorld();
  const { x, y, z } = toVector(point, projected).project(camera);
  return {
    x: area.x + ((1 + x) / 2) * area.width,
    y: area.y + ((1 - y) / 2) * area.height,
    visible: Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1,
  };
}
