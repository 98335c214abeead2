import type { Snapshots } from '../snapshot/snapshots.ts';

/** Steps between keyframes, until there are too many. */
const FIRST_SPACING = 32;

export interface Keyframe {
  steps: number;
  snapshot: unknown;
}

/** Evenly spaced snapshots from the present step, `from`, on. Past `most`, every other one is dropped. */
export function createKeyframes(snapshots: Snapshots, from: number, most: number) {
  let kept = [snapshots.take()];
  let spacing = FIRST_SPACING;

  const indexAt = (steps: number) => Math.min(Math.floor((steps - from) / spacing), kept.length - 1);

  return {
    /** Tells that the game stands at `steps`. It is copied if the next keyframe is due there. */
    offer(steps: number) {
      if (steps !== from + kept.length * spacing) return;
      if (kept.push(snapshots.take()) <= most) return;
      kept = kept.filter((_, index) => index % 2 === 0);
      spacing *= 2;
    },

    /** The last one at or before `steps`. */
    before: (steps: number): Keyframe => ({ steps: from + indexAt(steps) * spacing, snapshot: kept[indexAt(steps)] }),

    dropAfter(steps: number) {
      kept.length = indexAt(steps) + 1;
    },
  };
}
