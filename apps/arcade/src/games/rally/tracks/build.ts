import { checkCourse, checkPlan } from './check.ts';
import { layCourse, sliceAt, spotAt } from './course.ts';
import { distanceBetween, headingOf } from './geometry.ts';
import { planOf } from './index.ts';
import type { ShortcutPlan, TrackPlan } from './plan.ts';
import { findRacingLine } from './racing-line.ts';
import type { Course, Shortcut, Slice, Track } from './track.ts';
import { traceWalls } from './walls.ts';

/** Close enough that the distance to the next gate tells who is ahead, even in a hairpin. */
const GATE_SPACING = 36; // m
/** Gates keep this far from the shortcut's mouths, so that both ways pass through them. */
const SHORTCUT_MARGIN = 10; // m
const CRATES_IN_A_ROW = 5;
const GRID = { places: 6, first: 6, spacing: 4, offset: 3 }; // m

function layShortcut(course: Course, { from, to, width }: ShortcutPlan): Shortcut {
  const [start, end] = [sliceAt(course, from), sliceAt(course, to)];
  const length = distanceBetween(start, end);
  const [forwardX, forwardZ] = [(end.x - start.x) / length, (end.z - start.z) / length];
  return { start, end, forwardX, forwardZ, length, heading: headingOf(forwardX, forwardZ), halfWidth: width / 2 };
}

function placeGates(course: Course, shortcut: ShortcutPlan | undefined): Slice[] {
  const spread = (from: number, to: number) => {
    const count = Math.ceil((to - from) / GATE_SPACING);
    return Array.from({ length: count }, (_, index) => sliceAt(course, from + ((to - from) * (index + 1)) / count));
  };
  if (!shortcut) return spread(0, course.length);
  const rejoin = shortcut.to + SHORTCUT_MARGIN;
  return [...spread(0, shortcut.from - SHORTCUT_MARGIN), sliceAt(course, rejoin), ...spread(rejoin, course.length)];
}

function placeCrates(course: Course, distance: number) {
  const lane = (2 * sliceAt(course, distance).halfWidth) / CRATES_IN_A_ROW;
  return Array.from({ length: CRATES_IN_A_ROW }, (_, index) => ({
    distance,
    offset: (index - (CRATES_IN_A_ROW - 1) / 2) * lane,
  }));
}

function placeGrid(course: Course) {
  return Array.from({ length: GRID.places }, (_, place) => {
    const distance = course.length - GRID.first - place * GRID.spacing;
    return { ...spotAt(course, distance, place % 2 ? GRID.offset : -GRID.offset), distance };
  });
}

function derive(plan: TrackPlan): Track {
  checkPlan(plan);
  const course = layCourse(plan);
  checkCourse(plan, course);
  const track: Track = {
    plan,
    ...course,
    shortcut: plan.shortcut && layShortcut(course, plan.shortcut),
    walls: [],
    gates: placeGates(course, plan.shortcut),
    racingLine: findRacingLine(course, plan.patches),
    crates: plan.crates.flatMap((distance) => placeCrates(course, distance)),
    grid: placeGrid(course),
  };
  track.walls = traceWalls(track);
  return track;
}

/** Checks a plan and derives its geometry. An error names the track and what is wrong with it. */
export function buildTrack(plan: TrackPlan): Track {
  try {
    return derive(plan);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new RangeError(`Track "${plan.key}": ${cause.message}`, { cause });
  }
}

const built = new Map<string, Track>();

/** A track's geometry, derived when it is first asked for. */
export function trackOf(key: string): Track {
  if (!built.has(key)) built.set(key, buildTrack(planOf(key)));
  return built.get(key)!;
}
