import { rules } from '../rules/index.ts';
import { startRally } from '../rules/simulation.ts';
import { tracksOf } from '../rules/world/options.ts';
import { placeGrid, trackOf } from '../tracks/build.ts';
import { isWithin } from '../tracks/course.ts';
import { wrap } from '../tracks/geometry.ts';
import type { Track } from '../tracks/track.ts';

/** Enough road to reach the speed that clears a gorge. */
const RUN_UP = 60; // m
/** The pole is this far behind the grid's line. */
const POLE = 6; // m

/** The same track with its grid moved. The first lap still ends at the start line, and is never shorter than a real one. */
function withGridAt(track: Track, wanted: number): Track {
  const leap = track.plan.jumps.find(
    ({ from, to, gap }) => gap && isWithin({ from: from - RUN_UP, to: to + gap + POLE }, wanted),
  );
  const line = wrap(leap ? leap.from - RUN_UP : wanted, track.length);
  // A kart counts its travel from the start line that is ahead of it, unless it has the first gate still to pass.
  return { ...track, grid: placeGrid(track, line - POLE < track.gates[0].distance ? line + track.length : line) };
}

/** Today's rules, but starting `distance` metres along the lap. */
export const rulesFrom = (distance: number): typeof rules => ({
  ...rules,
  start(setup) {
    const track = withGridAt(trackOf(tracksOf(setup.options)[0]), distance);
    return startRally(setup, () => track);
  },
});
