// Which ground the map shows. Pixels count from the middle of the map.
import { clamp } from '@sundown/core';
import type { Flat } from '../../tracks/geometry.ts';
import { RANGES } from '../../tracks/limits.ts';

/** The point in the middle, and pixels to the metre. */
export interface MapView extends Flat {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

const SCALE = { min: 0.15, max: 8 };
/** Room round the track to drag a corner into: a share of the map's shorter side, but enough for a handle. */
const MARGIN = { share: 0.12, least: 16 };

export const toPixels = (view: MapView, { x, z }: Flat): Flat => ({
  x: (x - view.x) * view.scale,
  z: (z - view.z) * view.scale,
});

export const toGround = (view: MapView, { x, z }: Flat): Flat => ({
  x: view.x + x / view.scale,
  z: view.z + z / view.scale,
});

export function fitView(points: readonly Flat[], { width, height }: Size): MapView {
  const [across, down] = (['x', 'z'] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, size: most - least };
  });
  const margin = Math.max(MARGIN.least, MARGIN.share * Math.min(width, height));
  const scale = Math.min((width - 2 * margin) / across.size, (height - 2 * margin) / down.size);
  return { x: across.middle, z: down.middle, scale: clamp(scale, SCALE.min, SCALE.max) };
}

/** Zooms by a factor, and brings the ground that was under one pixel to another. */
export function shiftView(view: MapView, from: Flat, to: Flat, zoom = 1): MapView {
  const ground = toGround(view, from);
  const scale = clamp(view.scale * zoom, SCALE.min, SCALE.max);
  const { min, max } = RANGES.corners.x;
  return { x: clamp(ground.x - to.x / scale, min, max), z: clamp(ground.z - to.z / scale, min, max), scale };
}
