import type { Camera, Object3D } from 'three';
import { showsDetail } from '../../stage/quality.ts';
import type { Sunlight } from './sunlight.ts';

/**
 * For a viewport's `prepare`. The lowest quality draws the scenery's shadows just once for each `arrangement` of it, so
 * `movers` cast none there.
 */
export const holdSceneryShadows =
  (sunlight: Sunlight, movers: readonly Object3D[]) =>
  (camera: Camera, arrangement = 0) => {
    const isDetailed = showsDetail(camera);
    for (const mover of movers) mover.castShadow = isDetailed;
    sunlight.holdShadows(`${isDetailed} ${arrangement}`);
  };
