import { clamp } from '@sundown/core';
import { Vector3 } from 'three';
import { times } from '../../../../../art/mesh/patterns.ts';
import { isWithin, rampHeight, sliceAt, spotAt } from '../../../tracks/course.ts';
import { forkSpot } from '../../../tracks/forks.ts';
import type { Span } from '../../../tracks/plan.ts';
import type { Point, Slice, Track } from '../../../tracks/track.ts';

/** A disc of level ground. */
export interface Plot {
  x: number;
  y: number;
  z: number;
  radius: number;
}

/** A piece of a road, a railway or a river, which the land must not show through. It rises by `tilt` to its right. */
export interface Bed extends Plot {
  heading: number;
  tilt: number;
}

export const covers = (spans: readonly Span[], distance: number, margin = 0) =>
  spans.some((span) => isWithin(span, distance, margin));

export const isOpen = (slice: Slice, side: number) => (side < 0 ? slice.openLeft : slice.openRight);

/** A point on the ground that karts drive on, ramps included, or `rise` above it. Outside the walls a bank levels off. */
export function roadPoint(track: Track, distance: number, offset = 0, rise = 0): Vector3 {
  const { x, y, z } = spotAt(track, distance, offset);
  const { tilt, wall } = sliceAt(track, distance);
  return new Vector3(x, y + rise - tilt * (offset - clamp(offset, -wall - 1, wall + 1)), z);
}

/** The same without the ramps, which are built on top. */
export function bedPoint(track: Track, distance: number, offset = 0, rise = 0): Vector3 {
  const ramps = track.plan.jumps.reduce((height, jump) => height + rampHeight(jump, distance, track.spacing), 0);
  return roadPoint(track, distance, offset, rise - ramps);
}

/** A point to the right of a bed's middle, on its slope. */
export const besideBed = ({ x, y, z, heading, tilt }: Bed, offset: number, rise = 0) =>
  new Vector3(x + Math.cos(heading) * offset, y + tilt * offset + rise, z - Math.sin(heading) * offset);

/** Discs that together cover all the ground that a kart can reach: one for each slice, then the forks'. */
export function drivablePlots(track: Track): (Bed & { distance: number })[] {
  const road = track.slices.map(({ x, z, distance, wall, heading, tilt }) => ({
    x,
    y: bedPoint(track, distance).y,
    z,
    radius: wall,
    heading,
    tilt,
    distance,
  }));
  const lanes = track.forks.flatMap((fork) =>
    times(Math.ceil(fork.length / track.spacing), (_, along) => {
      const { x, y, z, heading } = forkSpot(fork, along * fork.length);
      const { distance } = along < 0.5 ? fork.start : fork.end;
      return { x, y, z, radius: fork.halfWidth, heading, tilt: 0, distance };
    }),
  );
  return [...road, ...lanes];
}

/** Height counts too, which tells a bridge from the road under it. */
export function nearestSlice({ slices }: Track, { x, y, z }: Point): Slice {
  let [nearest] = slices;
  let least = Infinity;
  for (const slice of slices) {
    const away = (slice.x - x) ** 2 + (slice.y - y) ** 2 + (slice.z - z) ** 2;
    if (away >= least) continue;
    nearest = slice;
    least = away;
  }
  return nearest;
}

/** From a point to a plot's rim; negative inside. */
export const gapTo = (plot: Plot, x: number, z: number) =>
  Math.sqrt((plot.x - x) * (plot.x - x) + (plot.z - z) * (plot.z - z)) - plot.radius;
