import type { Camera } from 'three';
import { prefersReducedMotion } from './motion.ts';

/** Radians at full strength. */
const REACH = 0.03;
/** Milliseconds from full strength to rest. */
const DURATION = 550;

export interface Shake {
  /** From 0 to 1: about 0.35 for a shot, 0.8 for dynamite. Jolts add up. */
  add(strength: number): void;
  /** Call each frame after aiming the camera afresh. It does nothing for those who prefer reduced motion. */
  apply(camera: Camera, elapsed: number): void;
  clear(): void;
}

export function createShake(): Shake {
  let strength = 0;
  let time = 0;
  return {
    add(jolt) {
      strength = Math.min(1, strength + jolt);
    },
    apply(camera, elapsed) {
      time += elapsed;
      strength = Math.max(0, strength - elapsed / DURATION);
      if (strength === 0 || prefersReducedMotion()) return;
      // Squared, so that small jolts stay subtle and big ones die away smoothly.
      const angle = REACH * strength * strength;
      camera.rotateX(angle * Math.sin(time * 0.071));
      camera.rotateY(angle * Math.sin(time * 0.053 + 1));
      camera.rotateZ(angle * Math.sin(time * 0.043 + 2));
    },
    clear() {
      strength = 0;
    },
  };
}
