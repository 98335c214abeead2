import { clamp } from '@sundown/core';
import { wrap } from './geometry.ts';
import type { Patch } from './plan.ts';
import type { Course, Slice } from './track.ts';

const EDGE_MARGIN = 2.6; // m from the line to the edge of the road or of a patch that slows
const PATCH_LEAD = 6; // m before and after a patch over which the line already keeps clear
/** Long strides find the line's broad shape; short ones then iron out the kinks. */
const STRIDES = [12, 6, 3, 1];
const PASSES = 60;

/** The offsets between which the line may run: the road, less the side that a slow patch has taken if that leaves any. */
function room({ distance, halfWidth }: Slice, patches: readonly Patch[]) {
  const slow = patches.find(
    ({ surface, from, to }) => surface !== 'dash' && distance > from - PATCH_LEAD && distance < to + PATCH_LEAD,
  );
  const onRight = slow && slow.left + slow.right > 0;
  const low = (slow && !onRight ? Math.max(slow.right, -halfWidth) : -halfWidth) + EDGE_MARGIN;
  const high = (slow && onRight ? Math.min(slow.left, halfWidth) : halfWidth) - EDGE_MARGIN;
  return low <= high ? { low, high } : { low: EDGE_MARGIN - halfWidth, high: halfWidth - EDGE_MARGIN };
}

/** For each slice, the offset of a line that bends as evenly as the road allows: out, in, out. */
export function findRacingLine({ slices }: Course, patches: readonly Patch[]): number[] {
  const rooms = slices.map((slice) => room(slice, patches));
  const offsets = slices.map(() => 0);

  /** How far the line's point at one slice lies to the right of another slice's centre. */
  function seenFrom(slice: Slice, other: number) {
    const index = wrap(other, slices.length);
    const { x, z, forwardX, forwardZ } = slices[index];
    const [towardsX, towardsZ] = [x - forwardZ * offsets[index] - slice.x, z + forwardX * offsets[index] - slice.z];
    return towardsZ * slice.forwardX - towardsX * slice.forwardZ;
  }

  for (const stride of STRIDES) {
    for (let pass = 0; pass < PASSES; pass++) {
      slices.forEach((slice, index) => {
        const near = seenFrom(slice, index - stride) + seenFrom(slice, index + stride);
        const far = seenFrom(slice, index - 2 * stride) + seenFrom(slice, index + 2 * stride);
        offsets[index] = clamp((4 * near - far) / 6, rooms[index].low, rooms[index].high);
      });
    }
  }
  return offsets;
}
