import { createGhostRecorders, decodeGhost, encodeGhost, type Ghost } from '@sundown/core';
import type { World } from 'bitecs';
import type { Spot } from '../../tracks/track.ts';
import type { Poses } from './pose.ts';

/** A ghost is poses and no more, so it outlives any change to the handling. `ghostPose` gives a `Spot` of it. */
export type KartGhost = Ghost<keyof Spot>;

const POSITION_PRECISION = 0.04; // m
const HEADING_PRECISION = 0.02; // rad

export function createRecorders(world: World, { x, y, z, heading }: Poses) {
  return createGhostRecorders(world, {
    channels: {
      x: { source: x, precision: POSITION_PRECISION },
      y: { source: y, precision: POSITION_PRECISION },
      z: { source: z, precision: POSITION_PRECISION },
      heading: { source: heading, precision: HEADING_PRECISION, angle: true },
    },
  });
}

export const ghostToText = (ghost: KartGhost) =>
  btoa(Array.from(encodeGhost(ghost), (byte) => String.fromCharCode(byte)).join(''));

/** The ghost in a time trial's result. Throws if it is damaged. */
export const ghostOf = ({ ghost }: { ghost: string }): KartGhost =>
  decodeGhost(Uint8Array.from(atob(ghost), (letter) => letter.charCodeAt(0)));
