import { smooth } from '@sundown/core';
import { createCamera, degreesAcross, fitLens } from './lens.ts';
import { prefersReducedMotion } from './motion.ts';
import type { Rect } from './viewport.ts';

/** An upright rectangle of the world that must be seen whole: its middle and its size, in metres. */
export type Shot = Record<'x' | 'y' | 'z' | 'width' | 'height', number>;

const DISTANCE = 16;
const HALF_LIFE = 260;

/** A camera that glides from shot to shot. */
export function createFraming() {
  const camera = createCamera();
  let shown: Shot | undefined;
  return {
    camera,
    update(shot: Shot, { area, clear }: Record<'area' | 'clear', Rect>, seconds: number, elapsed: number) {
      if (!shown || prefersReducedMotion()) shown = { ...shot };
      for (const key of ['x', 'y', 'z', 'width', 'height'] as const)
        shown[key] = smooth(shown[key], shot[key], HALF_LIFE, elapsed);
      const { x, y, z, width, height } = shown;
      camera.position.set(x + 0.4 * Math.sin(seconds * 0.25), y + 0.9, z + DISTANCE);
      camera.lookAt(x, y, z);
      fitLens(camera, area, clear, {
        horizontal: degreesAcross(width, DISTANCE),
        vertical: degreesAcross(height, DISTANCE),
      });
    },
  };
}
