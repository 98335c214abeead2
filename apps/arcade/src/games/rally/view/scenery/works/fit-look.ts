import { gapAlong, runsOf, sliceAt, spanOf } from '../../../tracks/course.ts';
import { SPANNING_LANDMARKS } from '../../../tracks/look.ts';
import type { Look } from '../../../tracks/plan.ts';
import type { Slice, Track } from '../../../tracks/track.ts';
import { bedsOf } from '../../hazards/ways.ts';
import { landmarkPlots, type Landmarks } from '../landmarks/place.ts';
import { covers, drivablePlots, gapTo } from '../site/ground-plan.ts';

/* Metres. */
const SHORTEST_TUNNEL = 10;
/** How far a landmark's ground may reach past a wall, which its model stays within. */
const LEEWAY = 2;
/** Further along the lap than this, a road is another stretch. */
const OWN_STRETCH = 70;
/** Half the width of a tunnel's ridge, in distances to the wall. */
const RIDGE = 3.2;

/** The track without whatever of its look would stand on a road, a fork or a hazard's way, or over a drop. */
export function fitLook(track: Track, known: Landmarks): Track {
  const { plan, slices } = track;
  const plots = drivablePlots(track);
  const [road, lanes] = [plots.slice(0, slices.length), plots.slice(slices.length)];
  const ways = [...lanes, ...track.hazards.flatMap((hazard) => bedsOf(track, hazard))];
  const withLook = (look: Partial<Look>): Track => ({ ...track, plan: { ...plan, look: { ...plan.look, ...look } } });

  const canBeCovered = ({ x, z, wall, distance, openLeft, openRight }: Slice) =>
    !openLeft &&
    !openRight &&
    !covers(plan.jumps, distance, 30) &&
    ![...ways, ...road.filter((other) => Math.abs(gapAlong(track, distance, other.distance)) > OWN_STRETCH)].some(
      (plot) => gapTo(plot, x, z) < wall * RIDGE,
    );
  const tunnels = runsOf(slices, (slice) => covers(plan.look.tunnels, slice.distance) && canBeCovered(slice))
    .map(spanOf)
    .filter(({ from, to }) => to - from >= SHORTEST_TUNNEL);

  const landmarks = plan.look.landmarks.filter((landmark) => {
    const feet = landmarkPlots(withLook({ landmarks: [landmark] }), known);
    const isOverRoad = landmark.offset === 0;
    if (isOverRoad !== SPANNING_LANDMARKS.some((kind) => kind === landmark.kind)) return false;
    if (isOverRoad && !canBeCovered(sliceAt(track, landmark.distance))) return false;
    return feet.every(({ x, z, radius }) => [...road, ...ways].every((plot) => gapTo(plot, x, z) > radius - LEEWAY));
  });
  return withLook({ tunnels, landmarks });
}
