import { lerp, lerpAngle, wrapAngle } from '@sundown/core';
import { headingOf, wrap } from './geometry.ts';
import { traceOutline } from './outline.ts';
import type { Jump, Side, Span, TrackPlan } from './plan.ts';
import type { Course, Slice, Spot, Track } from './track.ts';

const SLICE_SPACING = 2; // m
const RAMP_BACK = 4; // m from a ramp's lip down to the road
/** Passes of a blur: enough to ease the road into its bends, and to round its crests over some 20 m. */
const BEND_SMOOTHING = 6;
const HILL_SMOOTHING = 50;
const LEDGE_SHOULDER = 1; // m

function blur(values: readonly number[], passes: number): Float64Array {
  const blurred = new Float64Array(values);
  if (values.every((value) => value === values[0])) return blurred;
  const last = values.length - 1;
  for (let pass = 0; pass < passes; pass++) {
    const first = blurred[0];
    let before = blurred[last];
    for (let index = 0; index <= last; index++) {
      const value = blurred[index];
      blurred[index] = value / 2 + (before + (index < last ? blurred[index + 1] : first)) / 4;
      before = value;
    }
  }
  return blurred;
}

/** A lip between two slices would be blunt, and launch nobody. */
const onSlice = (distance: number, spacing: number) => Math.round(distance / spacing) * spacing;

export const gorgesOf = (jumps: readonly Jump[], spacing: number): Span[] =>
  jumps.flatMap(({ to, gap }) => (gap ? [{ from: onSlice(to, spacing), to: onSlice(to + gap, spacing) }] : []));

export const isWithin = ({ from, to }: Span, distance: number, margin = 0) =>
  distance >= from - margin && distance <= to + margin;

export function rampHeight({ from, to, height }: Jump, distance: number, spacing: number): number {
  const lip = onSlice(to, spacing);
  const rising = 1 - (lip - distance) / (to - from);
  const falling = 1 - (distance - lip) / RAMP_BACK;
  return height * Math.max(0, Math.min(rising, falling));
}

export function layCourse(plan: TrackPlan): Course {
  const outline = traceOutline(plan);
  const count = Math.round(outline.length / SLICE_SPACING);
  const spacing = outline.length / count;
  const points = Array.from({ length: count }, (_, index) => outline.at(index * spacing));
  const channel = (name: keyof (typeof points)[number], passes: number) =>
    blur(
      points.map((point) => point[name]),
      passes,
    );
  const x = channel('x', BEND_SMOOTHING);
  const z = channel('z', BEND_SMOOTHING);
  const y = channel('y', HILL_SMOOTHING);
  const width = channel('width', HILL_SMOOTHING);
  const tilt = channel('tilt', HILL_SMOOTHING);
  const shoulder = blur(
    points.map((point, index) =>
      plan.ledges.some((ledge) => isWithin(ledge, index * spacing))
        ? Math.min(point.shoulder, LEDGE_SHOULDER)
        : point.shoulder,
    ),
    HILL_SMOOTHING,
  );
  const gorges = gorgesOf(plan.jumps, spacing);
  const across = (values: ArrayLike<number>, index: number) =>
    values[(index + 1) % count] - values[(index || count) - 1];
  const headings = points.map((_, index) => headingOf(across(x, index), across(z, index)));

  const slices = points.map((_, index): Slice => {
    const distance = index * spacing;
    const [chordX, chordZ] = [across(x, index), across(z, index)];
    const chord = Math.sqrt(chordX * chordX + chordZ * chordZ);
    const covers = (span: Span) => isWithin(span, distance + spacing / 2);
    const gorge = gorges.some(covers);
    const isOpen = (side: Side) => gorge || plan.ledges.some((ledge) => ledge.side !== -side && covers(ledge));
    return {
      distance,
      x: x[index],
      y: plan.jumps.reduce((height, jump) => height + rampHeight(jump, distance, spacing), y[index]),
      z: z[index],
      heading: headings[index],
      forwardX: chordX / chord,
      forwardZ: chordZ / chord,
      curvature: -wrapAngle(across(headings, index)) / chord,
      halfWidth: width[index] / 2,
      wall: width[index] / 2 + shoulder[index],
      tilt: tilt[index],
      openLeft: isOpen(-1),
      openRight: isOpen(1),
      gorge,
    };
  });
  return { slices, spacing, length: outline.length };
}

/** The index of the slice nearest to a distance, which may lie on any lap. */
export function sliceIndex({ slices, spacing }: Course, distance: number): number {
  return wrap(Math.round(distance / spacing), slices.length);
}

export function sliceAt(course: Course, distance: number): Slice {
  return course.slices[sliceIndex(course, distance)];
}

/** The offset of the racing line. */
export const lineAt = (track: Track, distance: number) => track.racingLine[sliceIndex(track, distance)];

/** The point on the ground at a distance along the lap and an offset to the right, facing along the track. */
export function spotAt({ slices, spacing }: Course, distance: number, offset = 0): Spot {
  const whole = Math.floor(distance / spacing);
  const part = distance / spacing - whole;
  const from = slices[wrap(whole, slices.length)];
  const to = slices[wrap(whole + 1, slices.length)];
  return {
    x: lerp(from.x, to.x, part) - lerp(from.forwardZ, to.forwardZ, part) * offset,
    y: lerp(from.y, to.y, part) + lerp(from.tilt, to.tilt, part) * offset,
    z: lerp(from.z, to.z, part) + lerp(from.forwardX, to.forwardX, part) * offset,
    heading: lerpAngle(from.heading, to.heading, part),
  };
}

/** The shorter way round the lap from one distance to another; negative if that is backwards. */
export function gapAlong({ length }: Course, from: number, to: number): number {
  return wrap(to - from + length / 2, length) - length / 2;
}

/** The unbroken runs of the items that pass a test. */
export function runsOf<Item>(items: readonly Item[], keep: (item: Item, index: number) => boolean): Item[][] {
  const runs: Item[][] = [];
  let isInRun = false;
  items.forEach((item, index) => {
    const isKept = keep(item, index);
    if (isKept && !isInRun) runs.push([]);
    if (isKept) runs.at(-1)!.push(item);
    isInRun = isKept;
  });
  return runs;
}

export const spanOf = (run: readonly Slice[]): Span => ({ from: run[0].distance, to: run.at(-1)!.distance });
