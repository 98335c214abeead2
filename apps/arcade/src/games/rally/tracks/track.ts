import type { TrackPlan } from './plan.ts';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/**
 * A point with a direction. A heading is three.js's `rotation.y` for a model that faces −z: forward is
 * (−sin, −cos), right is (cos, −sin), and it grows in a left turn.
 */
export interface Spot extends Point {
  heading: number;
}

/** A slice across the track at a point of the centre line. The ground is level from wall to wall; `y` includes ramps. */
export interface Slice extends Spot {
  distance: number;
  /** The unit vector along the track. To the right is (−forwardZ, forwardX). */
  forwardX: number;
  forwardZ: number;
  /** One over the radius; positive in a right-hand bend. */
  curvature: number;
  /** From the centre to the edge of the road. */
  halfWidth: number;
  /** From the centre to either wall. */
  wall: number;
}

/** The centre line, in evenly spaced slices. The first is on the start line. */
export interface Course {
  slices: readonly Slice[];
  /** About 2 m. */
  spacing: number;
  length: number;
}

export interface Shortcut {
  start: Slice;
  end: Slice;
  heading: number;
  forwardX: number;
  forwardZ: number;
  length: number;
  halfWidth: number;
}

/** A plan with all that derives from it. */
export interface Track extends Course {
  plan: TrackPlan;
  shortcut: Shortcut | undefined;
  /** Lines along the foot of every wall, broken where the shortcut leaves and joins. A closed one ends where it starts. */
  walls: readonly (readonly Point[])[];
  /** The checkpoints in order. The last is the start line. */
  gates: readonly Slice[];
  /** For each slice, the offset of the racing line. */
  racingLine: readonly number[];
  crates: readonly { distance: number; offset: number }[];
  /** Starting places, pole first. */
  grid: readonly (Spot & { distance: number })[];
}
