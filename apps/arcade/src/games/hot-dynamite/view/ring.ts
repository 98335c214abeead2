import { clamp, lerp } from '@sundown/core';
import { MathUtils, Vector3, type PerspectiveCamera } from 'three';
import { times } from '../../../art/mesh/patterns.ts';
import { degreesAcross, fitLens } from '../../../stage/lens.ts';
import type { Layout } from '../../presentation.ts';

/**
 * Metres, by the number of seats from one. The ring is open towards the camera, with the fire at the origin. It is broad
 * on a wide screen, and deep and seen from higher up on an upright one, so that the figures stay large and apart.
 */
const WIDE = {
  aspect: 1.25,
  halfWidth: [3, 4.4, 5, 5.8, 6.6, 7.3],
  depth: [4.5, 4.5, 7, 5, 7, 5.8],
  eye: 4.3,
  margin: 2.1,
};
const UPRIGHT = {
  aspect: 0.65,
  halfWidth: [1.9, 2.5, 2.6, 2.7, 2.9, 2.9],
  depth: [7, 7, 8, 11, 15, 17],
  eye: 15.5,
  margin: 1.5,
};
const DISTANCE = 19;
/** What must be in the picture over the furthest figure, and in front of the nearest. */
const MARGIN = { above: 6.2, front: 1.6 };
/** Radians that figures lean back when seen from above, or their hats would hide their faces. */
const LEAN_BACK = 0.36;

export type Ring = ReturnType<typeof createRing>;

/** Where each seat stands, from the left, and the camera that frames them all. */
export function createRing(count: number) {
  const spots = times(count, () => new Vector3());
  const ring = {
    spots,
    leanBack: 0,
    /** A point that is `height` up a seat's figure, and `forward` of it. */
    pointOf: (seat: number, height: number, forward = 0) =>
      new Vector3(0, height * Math.cos(ring.leanBack), forward - height * Math.sin(ring.leanBack)).add(spots[seat]),

    fit(camera: PerspectiveCamera, { area, clear }: Layout) {
      const upright = clamp((WIDE.aspect - clear.width / clear.height) / (WIDE.aspect - UPRIGHT.aspect), 0, 1);
      const blend = (key: 'halfWidth' | 'depth') => lerp(WIDE[key][count - 1], UPRIGHT[key][count - 1], upright);
      const [halfWidth, depth] = [blend('halfWidth'), blend('depth')];
      const front = count <= 2 ? -0.6 * upright * depth : 0.2 * depth;
      spots.forEach((spot, seat) => {
        const side = count === 1 ? -1 : (2 * seat) / (count - 1) - 1;
        const out = Math.abs(side);
        const x = Math.sign(side) * halfWidth * out ** lerp(1, 0.45, upright);
        spot.set(x, 0, front - depth * (1 - out ** lerp(2.4, 1, upright)));
      });
      ring.leanBack = LEAN_BACK * upright;

      const eye = lerp(WIDE.eye, UPRIGHT.eye, upright);
      const furthest = Math.min(...spots.map(({ z }) => z));
      const top = Math.atan2(MARGIN.above - eye, DISTANCE - furthest);
      const bottom = Math.atan2(-eye, DISTANCE - Math.max(front, 0) - MARGIN.front);
      camera.position.set(0, eye, DISTANCE);
      camera.rotation.set((top + bottom) / 2, 0, 0);
      fitLens(camera, area, clear, {
        vertical: MathUtils.radToDeg(top - bottom),
        horizontal: degreesAcross(
          2 * (halfWidth + lerp(WIDE.margin, UPRIGHT.margin, upright)),
          Math.hypot(DISTANCE - front, eye - 2),
        ),
      });
    },
  };
  return ring;
}
