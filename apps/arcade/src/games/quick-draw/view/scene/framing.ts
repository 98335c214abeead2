import { clamp, lerp } from '@sundown/core';
import { Vector3, type PerspectiveCamera } from 'three';
import { degreesAcross, fitLens } from '../../../../stage/lens.ts';
import type { Layout } from '../../../presentation.ts';

/**
 * Metres. On a wide screen the figures stand in a row. On an upright one they close ranks into a wedge, seen from
 * higher up, so that they stay large and clear of each other.
 */
const WIDE = { aspect: 1.5, outerX: 3.6, outerZ: -0.3, innerZ: 0.5, innerScale: 1.06, margin: 1.9, eye: 3, aim: 2.5 };
const UPRIGHT = {
  aspect: 0.46,
  outerX: 1.65,
  outerZ: -2,
  innerZ: 3.1,
  innerScale: 0.8,
  margin: 1.4,
  eye: 5.6,
  aim: 2.55,
};
/** Metres between two of five or six duellists, who stand in one row, and beside the outermost. */
const CROWD = { gap: [2.9, 1.8], margin: [2.1, 1.15], scale: 0.92 } as const;
const NAMEPLATE_ROOM = 0.25;
const DISTANCE = 12;
const VERTICAL_DEGREES = 36;

export interface Spot {
  position: Vector3;
  /** Radians to turn from facing the camera. */
  turn: number;
  /** Duellists on the right are left-handed, so that every gun points inwards. */
  isMirrored: boolean;
  scale: number;
}

/** A point of the world, given in the space of whoever stands on a spot. */
export function pointAt({ position, scale }: Spot, x: number, y: number, z: number): Vector3 {
  return new Vector3(x, y, z).multiplyScalar(scale).add(position);
}

export interface Framing {
  /** One for each lane or seat, from the left. */
  spots: readonly Spot[];
  /** True if there are so many that they stand in one row, each over its own strip of the screen. */
  isCrowd: boolean;
  /** Places the spots and the camera for a layout. */
  fit(camera: PerspectiveCamera, layout: Layout): void;
}

/** Duellists turn towards each other, and bandits towards the player. */
export function createFraming(count: number, isDuel: boolean): Framing {
  const spots = Array.from({ length: count }, () => ({
    position: new Vector3(),
    turn: 0,
    isMirrored: false,
    scale: 1,
  }));
  const isCrowd = count > 4;
  return {
    spots,
    isCrowd,
    fit(camera, { area, clear }) {
      const upright = clamp((WIDE.aspect - clear.width / clear.height) / (WIDE.aspect - UPRIGHT.aspect), 0, 1);
      const blend = (key: keyof typeof WIDE) => lerp(WIDE[key], UPRIGHT[key], upright);
      // Two duellists need room for their guns, however narrow the screen.
      const spread = count === 4 ? 1.35 : count === 2 ? lerp(0.9, 1.2, upright) : 1;
      const outerX = isCrowd ? (lerp(...CROWD.gap, upright) * (count - 1)) / 2 : blend('outerX') * spread;
      const margin = isCrowd ? lerp(...CROWD.margin, upright) : blend('margin');
      const outerZ = isCrowd ? 0 : count === 2 ? lerp(WIDE.outerZ, 1, upright) : blend('outerZ');
      spots.forEach((spot, index) => {
        const side = (2 * index) / (count - 1) - 1;
        const isOuter = isCrowd || Math.abs(side) === 1;
        spot.position.set(side * outerX, 0, isOuter ? outerZ : blend('innerZ'));
        spot.turn = -side * (isDuel ? 0.85 : 0.22);
        spot.isMirrored = isDuel && side > 0;
        spot.scale = isCrowd ? CROWD.scale : isOuter ? 1.04 : blend('innerScale');
      });
      camera.position.set(0, blend('eye'), DISTANCE);
      camera.lookAt(0, blend('aim') - (isDuel ? NAMEPLATE_ROOM : 0), 0);
      fitLens(camera, area, clear, {
        vertical: VERTICAL_DEGREES,
        horizontal: degreesAcross(2 * (outerX + margin), DISTANCE - outerZ),
      });
    },
  };
}
