import { STRETCH } from '../../../tracks/bridges.ts';
import { gapAlong, runsOf, sliceAt, spanOf } from '../../../tracks/course.ts';
import { SPANNING_LANDMARKS } from '../../../tracks/look.ts';
import type { Look } from '../../../tracks/plan.ts';
import type { Slice, Track } from '../../../tracks/track.ts';
import { bedsOf } from '../../hazards/ways.ts';
import { landmarkPlots, type Landmarks } from '../landmarks/place.ts';
import { covers, drivablePlots, gapTo } from '../site/ground-plan.ts';
import { brinksOf } from './chasms.ts';

/* Metres. */
const SHORTEST_TUNNEL = 10;
/** How far a landmark's ground may reach past a wall, which its model stays within. */
const LEEWAY = 1;
/** From a wall to the far side of a tunnel's ridge, or of the feet of a landmark over the road. */
const BREADTH = 26;
/** The steepest bank that anything is built over, as a slope. */
const MOST_TILT = 0.08;

/** Too much so for a straight row of ribs. */
const isBent = (track: Track, distance: number) =>
  [-12, 0, 12].some((ahead) => Math.abs(sliceAt(track, distance + ahead).curvature) > 1 / 60);

/** The track without whatever of its look would stand on a road, a fork or a hazard's way, or over a drop. */
export function fitLook(track: Track, known: Landmarks): Track {
  const { plan, slices } = track;
  const plots = drivablePlots(track);
  const [road, lanes] = [plots.slice(0, slices.length), plots.slice(slices.length)];
  const brinks = brinksOf(track);
  const ways = [...lanes, ...track.hazards.flatMap((hazard) => bedsOf(track, hazard))];
  const withLook = (look: Partial<Look>): Track => ({ ...track, plan: { ...plan, look: { ...plan.look, ...look } } });

  const canBeCovered = ({ x, z, wall, distance, openLeft, openRight, tilt }: Slice) =>
    Math.abs(tilt) < MOST_TILT &&
    !openLeft &&
    !openRight &&
    !covers(plan.jumps, distance, 30) &&
    ![...ways, ...road.filter((other) => Math.abs(gapAlong(track, distance, other.distance)) > STRETCH)].some(
      (plot) => gapTo(plot, x, z) < wall + BREADTH,
    );
  const tunnels = runsOf(slices, (slice) => covers(plan.look.tunnels, slice.distance) && canBeCovered(slice))
    .map(spanOf)
    .filter(({ from, to }) => to - from >= SHORTEST_TUNNEL);

  const landmarks = plan.look.landmarks.filter((landmark) => {
    const feet = landmarkPlots(withLook({ landmarks: [landmark] }), known);
    const isOverRoad = landmark.offset === 0;
    if (isOverRoad !== SPANNING_LANDMARKS.some((kind) => kind === landmark.kind)) return false;
    if (isOverRoad && !canBeCovered(sliceAt(track, landmark.distance))) return false;
    if (landmark.kind === 'ribcage' && isBent(track, landmark.distance)) return false;
    return feet.every(({ x, z, radius }) =>
      [...road, ...ways, ...brinks].every((plot) => gapTo(plot, x, z) > radius - LEEWAY),
    );
  });
  return withLook({ tunnels, landmarks });
}
