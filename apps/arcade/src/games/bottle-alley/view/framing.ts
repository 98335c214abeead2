import { Vector3, type PerspectiveCamera } from 'three';
import { degreesAcross, fitLens } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { railPoint, type Point } from '../rules/rail.ts';
import { RAIL } from '../rules/tuning.ts';

/** Metres. */
export const COUNTER_TOP = 1.5;
const SIGN_HEIGHT = 2.45;
const CAMERA = { distance: 24, height: 6.6 };
const GUNNERS = { z: 5, gap: 6.5, scale: 0.66, feetBelow: 1.85 };

/** The gallery is built twice, and stretched to fill a wide or an upright screen. `size` scales targets and sights. */
function shape(stretchX: number, stretchY: number, size: number) {
  const halfWidth = RAIL.halfWidth * stretchX + size;
  const halfHeight = RAIL.halfHeight * stretchY + 0.9 * size;
  return { stretchX, stretchY, size, halfWidth, middle: COUNTER_TOP + halfHeight, top: COUNTER_TOP + 2 * halfHeight };
}
export const SHAPES = { wide: shape(1.3, 1, 1.15), upright: shape(0.82, 1.75, 1.2) };
export type Shape = (typeof SHAPES)['wide'];

export const inWorld = ({ stretchX, stretchY, middle }: Shape, { x, y }: Point) =>
  new Vector3(x * stretchX, middle + y * stretchY, 0);

export function createFraming(seats: number) {
  const framing = {
    shape: SHAPES.wide,
    /** Where each seat's gunner stands, and how large. */
    spots: Array.from({ length: seats }, () => new Vector3()),
    gunnerScale: 1,
    station: (station: number) => inWorld(framing.shape, railPoint(station)),
    fit(camera: PerspectiveCamera, area: Rect, clear: Rect) {
      // By the whole page, so that a menu sliding in never swaps the gallery.
      framing.shape = area.width < area.height ? SHAPES.upright : SHAPES.wide;
      const { halfWidth, top } = framing.shape;
      const height = top + SIGN_HEIGHT + GUNNERS.feetBelow;
      const width = 2 * halfWidth + 0.7;
      const inView = Math.max(width, (height * clear.width) / Math.max(clear.height, 1));
      const gap = Math.min(GUNNERS.gap, (0.95 * inView * (1 - GUNNERS.z / CAMERA.distance)) / seats);
      framing.gunnerScale = Math.min(GUNNERS.scale, gap * 0.4);
      framing.spots.forEach((spot, seat) => spot.set((seat - (seats - 1) / 2) * gap, 0, GUNNERS.z));

      camera.position.set(0, CAMERA.height, CAMERA.distance);
      camera.lookAt(0, height / 2 - GUNNERS.feetBelow, 0);
      fitLens(camera, area, clear, {
        vertical: degreesAcross(height, CAMERA.distance),
        horizontal: degreesAcross(width, CAMERA.distance),
      });
      camera.updateMatrixWorld();
    },
  };
  return framing;
}

export type Framing = ReturnType<typeof createFraming>;
