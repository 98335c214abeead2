import { lerp } from '@sundown/core';
import { Vector3 } from 'three';
import { times } from '../../../../../art/mesh/patterns.ts';
import { rampHeight, spotAt } from '../../../tracks/course.ts';
import type { Span } from '../../../tracks/plan.ts';
import type { Track } from '../../../tracks/track.ts';

/** A disc of level ground. */
export interface Plot {
  x: number;
  y: number;
  z: number;
  radius: number;
}

export const covers = (spans: readonly Span[], distance: number, margin = 0) =>
  spans.some(({ from, to }) => distance >= from - margin && distance <= to + margin);

/** A point on the ground that karts drive on, ramps included, or `rise` above it. */
export function roadPoint(track: Track, distance: number, offset = 0, rise = 0): Vector3 {
  const { x, y, z } = spotAt(track, distance, offset);
  return new Vector3(x, y + rise, z);
}

/** The same without the ramps, which are built on top. */
export function bedPoint(track: Track, distance: number, offset = 0, rise = 0): Vector3 {
  const ramps = track.plan.jumps.reduce((height, jump) => height + rampHeight(jump, distance, track.spacing), 0);
  return roadPoint(track, distance, offset, rise - ramps);
}

/** Discs that together cover all the ground that a kart can reach. */
export function drivablePlots(track: Track): (Plot & { distance: number })[] {
  const road = track.slices.map(({ x, z, distance, wall }) => ({
    x,
    y: bedPoint(track, distance).y,
    z,
    radius: wall,
    distance,
  }));
  const lanes = track.forks.flatMap(({ start, end, length, halfWidth }) =>
    times(Math.ceil(length / track.spacing), (_, along) => ({
      x: lerp(start.x, end.x, along),
      y: lerp(start.y, end.y, along),
      z: lerp(start.z, end.z, along),
      radius: halfWidth,
      distance: along < 0.5 ? start.distance : end.distance,
    })),
  );
  return [...road, ...lanes];
}

/** From a point to a plot's rim; negative inside. */
export const gapTo = (plot: Plot, x: number, z: number) =>
  Math.sqrt((plot.x - x) * (plot.x - x) + (plot.z - z) * (plot.z - z)) - plot.radius;
