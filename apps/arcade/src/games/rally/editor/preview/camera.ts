import { smooth, wrapAngle } from '@sundown/core';
import { type Object3D, Vector3 } from 'three';
import { createCamera } from '../../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import { distanceBetween } from '../../tracks/geometry.ts';
import type { Spot } from '../../tracks/track.ts';
import { type Orbit, PITCH } from './orbit.ts';
import { isBlocked } from './sightline.ts';

const GLIDE_HALF_LIFE = 90; // ms
const LIFT_STEP = 0.15; // rad
/** On a ride round the lap: behind the arrow, and low enough for the tunnels. */
const RIDING = { yaw: 0, pitch: 0.26, range: 16 };

type Stance = Orbit['stance'];

const eyeFor = (target: Vector3, heading: number, { yaw, pitch, range }: Stance) =>
  new Vector3().setFromSphericalCoords(range, Math.PI / 2 - pitch, heading + yaw).add(target);

/** Glides to wherever it is sent, and rises over any scenery that would hide that place. */
export function createGlidingCamera({ stance, lift }: Orbit) {
  const camera = createCamera();
  const target = new Vector3();
  const now = { ...stance, heading: 0 };
  let isPlaced = false;
  let clearedFor: Spot | undefined;
  const lifted = () => ({ ...stance, pitch: Math.min(stance.pitch + lift.pitch, PITCH.max) });

  return {
    camera,
    target,
    /** New scenery may stand in the way. */
    lookAgain: () => void (lift.isSettled = lift.isInHand),
    /** A try is dear, so there is one in each frame, and none while the place moves. */
    clearView(this: void, spot: Spot, solids: Object3D[]) {
      if (!clearedFor || distanceBetween(clearedFor, spot) > 1) {
        clearedFor = spot;
        return void Object.assign(lift, { pitch: 0, isSettled: false, isInHand: false });
      }
      if (lift.isSettled) return;
      const place = new Vector3().copy(spot);
      const canRise = lifted().pitch + LIFT_STEP <= PITCH.max;
      if (canRise && isBlocked(solids, eyeFor(place, spot.heading, lifted()), place)) lift.pitch += LIFT_STEP;
      else lift.isSettled = true;
    },
    glide(this: void, spot: Spot, isRiding: boolean, elapsed: number) {
      const share = isPlaced && !prefersReducedMotion() ? smooth(0, 1, GLIDE_HALF_LIFE, elapsed) : 1;
      isPlaced = true;
      const wanted = isRiding ? RIDING : lifted();
      target.lerp(spot, share);
      now.heading += wrapAngle(spot.heading - now.heading) * share;
      now.yaw += wrapAngle(wanted.yaw - now.yaw) * share;
      for (const key of ['pitch', 'range'] as const) now[key] += (wanted[key] - now[key]) * share;
      camera.position.copy(eyeFor(target, now.heading, now));
      camera.lookAt(target.x, target.y + Math.max(2, now.range / 12), target.z);
    },
  };
}
