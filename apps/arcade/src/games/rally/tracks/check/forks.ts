import { isWithin, spotAt } from '../course.ts';
import { alongFork, forkSpot } from '../forks.ts';
import { locate, locateOnFork } from '../locate.ts';
import type { Fork, Layout, Slice } from '../track.ts';
import type { Fault, FaultId } from './fault.ts';
import { flat } from './road.ts';

const MIN_APART = 36; // m of lane outside the road
/** The cosine of the sharpest turn onto a lane, and off it. One without fences must be easier to meet. */
const MIN_ALIGNMENT = { sand: [0.45, 0.2], carts: [0.45, 0.2], drop: [0.7, 0.45] };
const MAX_SLOPE = 0.15;
const MAX_STEP = 0.45; // m of height where the lane and the road share ground
/** A mouth takes up the road from this far outside the fork to this far inside it. */
export const MOUTH = { outside: 20, inside: 50 }; // m
const SCENERY_ROOM = 4; // m beside the lane

const ACROSS = [-0.95, -0.5, 0, 0.5, 0.95];

function isNearLane(fork: Fork, slice: Slice): boolean {
  const offset = (slice.z - fork.start.z) * fork.forwardX - (slice.x - fork.start.x) * fork.forwardZ;
  const isAlongside = isWithin({ from: 0, to: fork.length }, alongFork(fork, slice), slice.wall);
  return isAlongside && Math.abs(offset) < slice.wall + 2 * fork.halfWidth + SCENERY_ROOM;
}

/** Tries the road wherever it is near the lane: a kart there must be found where it is, and meet no step. */
function faultOnRoad(layout: Layout, index: number, slice: Slice): FaultId | undefined {
  const { start, end } = layout.forks[index];
  const { distance, wall } = slice;
  if (!isWithin({ from: start.distance, to: end.distance }, distance, MOUTH.inside)) return 'fork-blocked';
  const isAtMouth = [start, end].some((mouth) => Math.abs(mouth.distance - distance) < MOUTH.inside);
  for (const share of ACROSS) {
    const { x, y, z } = spotAt(layout, distance, share * wall);
    const lane = locateOnFork(layout.forks, index, x, z);
    if (!lane) continue;
    const found = locate(layout, x, z, distance);
    const isFound = found.fork === undefined ? Math.abs(found.distance - distance) < 1 : isAtMouth;
    if (!isFound) return 'fork-blocked';
    if (lane.clearance > 0 && Math.abs(lane.height - y) > MAX_STEP) return 'fork-uneven';
  }
  return undefined;
}

export function checkFork(layout: Layout, index: number): Fault[] {
  const fork = layout.forks[index];
  const { start, end, apart, length, risk } = fork;
  const fault = (id: FaultId, at = forkSpot(fork, length / 2)): Fault[] => [{ id, list: 'forks', index, at: flat(at) }];
  if (!(apart.to - apart.from >= MIN_APART)) return fault('fork-too-short', start);
  const sharp = [start, end].find(
    ({ forwardX, forwardZ }, mouth) => forwardX * fork.forwardX + forwardZ * fork.forwardZ < MIN_ALIGNMENT[risk][mouth],
  );
  if (sharp) return fault('fork-too-sharp', sharp);
  // The corners of a wider lane would end outside the road's walls.
  const narrow = [start, end].find(({ wall }) => wall < fork.halfWidth);
  if (narrow) return fault('fork-too-wide', narrow);
  if (Math.abs(fork.slope) > MAX_SLOPE) return fault('fork-uneven');
  for (const slice of layout.slices) {
    const id = isNearLane(fork, slice) && faultOnRoad(layout, index, slice);
    if (id) return fault(id, slice);
  }
  for (let along = 0; along < length; along += fork.halfWidth) {
    for (const side of [-1, 1]) {
      const edge = forkSpot(fork, along, side * fork.halfWidth);
      const isOnOther = layout.forks.some(
        (_, other) => other !== index && locateOnFork(layout.forks, other, edge.x, edge.z),
      );
      if (isOnOther) return fault('fork-blocked', edge);
    }
  }
  return [];
}
