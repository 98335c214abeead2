import { smooth } from '@sundown/core';
import { MathUtils } from 'three';
import type { Layout } from '../../games/presentation.ts';
import { createCamera, fitLens } from '../../stage/lens.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { DECK } from './bandstand.ts';
import { LINE } from './line-up.ts';

/** An upright rectangle of the world that must be seen whole: its middle and its size, in metres. */
export type Shot = Record<'x' | 'y' | 'z' | 'width' | 'height', number>;

const DISTANCE = 16;
const HALF_LIFE = 260;
/** Metres of ground below the feet, and from the feet to the top of a label over the tallest hat. */
const ROOM = { below: 1.1, above: 5.9 };

/** The whole stage, up to its sign. */
export const STAGE_SHOT: Shot = { x: 0, y: 4.2, z: DECK.front, width: 13, height: 10.6 };

/** The line-up, of whom the highest stands `raised` metres up. */
export function lineShot(count: number, raised: number): Shot {
  const height = ROOM.below + ROOM.above + raised;
  return { x: 0, y: height / 2 - ROOM.below, z: LINE.z, width: Math.max(8, count * LINE.spacing + 0.7), height };
}

/** A camera that glides from shot to shot. */
export function createFraming() {
  const camera = createCamera();
  const degrees = (span: number) => MathUtils.radToDeg(2 * Math.atan(span / 2 / DISTANCE));
  let shown: Shot | undefined;
  return {
    camera,
    update(shot: Shot, { area, clear }: Layout, seconds: number, elapsed: number) {
      if (!shown || prefersReducedMotion()) shown = { ...shot };
      for (const key of ['x', 'y', 'z', 'width', 'height'] as const)
        shown[key] = smooth(shown[key], shot[key], HALF_LIFE, elapsed);
      const { x, y, z, width, height } = shown;
      camera.position.set(x + 0.4 * Math.sin(seconds * 0.25), y + 0.9, z + DISTANCE);
      camera.lookAt(x, y, z);
      fitLens(camera, area, clear, { horizontal: degrees(width), vertical: degrees(height) });
    },
  };
}
