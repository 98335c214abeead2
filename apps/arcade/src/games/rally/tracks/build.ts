import { sliceAt, spotAt } from './course.ts';
import { planOf } from './index.ts';
import { layOut } from './layout.ts';
import type { TrackPlan } from './plan.ts';
import { findRacingLine } from './racing-line.ts';
import type { Course, Layout, Slice, Track } from './track.ts';
import { traceWalls } from './walls.ts';

/** Close enough that the distance to the next gate tells who is ahead, even in a hairpin. */
const GATE_SPACING = 36; // m
/** Gates keep this far from a fork's mouths, so that both ways pass through them, and from a gorge's rims. */
const GATE_MARGIN = 10; // m
export const CRATES_IN_A_ROW = 5;
const GRID = { places: 6, first: 6, spacing: 4, offset: 3 }; // m

function placeGates(layout: Layout): Slice[] {
  const spread = (from: number, to: number) => {
    const count = Math.ceil((to - from) / GATE_SPACING);
    return Array.from({ length: count }, (_, index) => sliceAt(layout, from + ((to - from) * (index + 1)) / count));
  };
  const gates: Slice[] = [];
  let reached = 0;
  for (const { from, to } of [...layout.plan.forks, ...layout.gorges].sort((one, other) => one.from - other.from)) {
    // A gorge may lie on the road that a fork cuts off.
    if (to + GATE_MARGIN <= reached) continue;
    gates.push(...spread(reached, from - GATE_MARGIN), sliceAt(layout, to + GATE_MARGIN));
    reached = to + GATE_MARGIN;
  }
  return [...new Set([...gates, ...spread(reached, layout.length)])];
}

function placeCrates(course: Course, distance: number) {
  const lane = (2 * sliceAt(course, distance).halfWidth) / CRATES_IN_A_ROW;
  return Array.from({ length: CRATES_IN_A_ROW }, (_, index) => ({
    distance,
    offset: (index - (CRATES_IN_A_ROW - 1) / 2) * lane,
  }));
}

/** Behind a line at this distance. */
export function placeGrid(course: Course, line = course.length) {
  return Array.from({ length: GRID.places }, (_, place) => {
    const distance = line - GRID.first - place * GRID.spacing;
    return { ...spotAt(course, distance, place % 2 ? GRID.offset : -GRID.offset), distance };
  });
}

/** Derives all of a plan's geometry. A plan from outside must pass `checkPlan` first. Finding the line takes the longest. */
export function buildTrack(plan: TrackPlan, findLine = findRacingLine): Track {
  const layout = layOut(plan);
  return {
    plan,
    slices: layout.slices,
    spacing: layout.spacing,
    length: layout.length,
    forks: layout.forks,
    gorges: layout.gorges,
    bridges: layout.bridges,
    hazards: layout.hazards,
    walls: traceWalls(layout),
    gates: placeGates(layout),
    racingLine: findLine(layout, plan.patches),
    crates: plan.crates.flatMap((distance) => placeCrates(layout, distance)),
    grid: placeGrid(layout),
  };
}

const built = new WeakMap<TrackPlan, Track>();

/** A track's geometry, derived when it is first asked for. */
export function trackOf(key: string): Track {
  const plan = planOf(key);
  if (!built.has(plan)) built.set(plan, buildTrack(plan));
  return built.get(plan)!;
}
