import type { Triple } from '../../../../../stage/placement.ts';
import type { Layers } from '../site/chunk.ts';
import type { Theme } from '../site/themes.ts';

/** One beside the track faces the road with its +z. One at offset 0 spans the road, and faces those who come. */
export interface Landmark {
  /** Metres of level ground that it needs; for one that spans the road, at each foot. */
  radius: number;
  /** Where a windmill stands in it. */
  windmill?: Triple;
  /** `wall` is the distance from the centre line to either wall, and `side` the sign of its offset. */
  draw?(layers: Layers, setting: { theme: Theme; wall: number; side: number }): void;
}
