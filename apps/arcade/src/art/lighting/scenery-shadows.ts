import type { Camera, Object3D } from 'three';
import { showsDetail } from '../../stage/quality.ts';
import type { Sunlight } from './sunlight.ts';

/** For a viewport's `prepare`. The lowest quality draws the scenery's shadows just once, so `movers` cast none there. */
export const holdSceneryShadows = (sunlight: Sunlight, movers: readonly Object3D[]) => (camera: Camera) => {
  const isDetailed = showsDetail(camera);
  for (const mover of movers) mover.castShadow = isDetailed;
  sunlight.holdShadows(Number(isDetailed));
};
