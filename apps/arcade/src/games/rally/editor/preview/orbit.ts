import { clamp } from '@sundown/core';
import { listenToPointers } from '../pointers.ts';

export const PITCH = { min: 0.12, max: 1.45 }; // rad
const RANGE = { min: 15, max: 220 }; // m
const TURN = 0.008; // rad a pixel

/** Where the camera stands from what it looks at: `yaw` is 0 behind a kart. Dragging and pinching the picture move it. */
export function createOrbit() {
  const stance = { yaw: 0.35, pitch: 0.5, range: 58 };
  /** The pitch that is added to see over whatever is in the way. It is settled once the view is clear, or taken in hand. */
  const lift = { pitch: 0, isSettled: false, isInHand: false };
  const listeners = listenToPointers({
    press(from) {
      stance.pitch = Math.min(stance.pitch + lift.pitch, PITCH.max);
      Object.assign(lift, { pitch: 0, isSettled: true, isInHand: true });
      const { yaw, pitch } = stance;
      return {
        move({ x, z }) {
          stance.yaw = yaw - (x - from.x) * TURN;
          stance.pitch = clamp(pitch + (z - from.z) * TURN, PITCH.min, PITCH.max);
        },
      };
    },
    pinch: (_from, _to, zoom) => void (stance.range = clamp(stance.range / zoom, RANGE.min, RANGE.max)),
  });
  return { stance, lift, listeners };
}

export type Orbit = ReturnType<typeof createOrbit>;
