import type { ForkPlan, HazardKind, Span, TrackPlan } from './plan.ts';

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

/** A slice across the track at a point of the centre line. The ground is flat from wall to wall; `y` includes ramps. */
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
  /** Metres of rise for a metre to the right; negative in a banked right-hand bend. */
  tilt: number;
  /** From this slice to the next: whether a side has a drop in place of its wall, and whether the road is missing. */
  openLeft: boolean;
  openRight: boolean;
  gorge: boolean;
}

/** The centre line, in evenly spaced slices. The first is on the start line. */
export interface Course {
  slices: readonly Slice[];
  /** About 2 m. */
  spacing: number;
  length: number;
}

export interface Fork {
  risk: ForkPlan['risk'];
  start: Slice;
  end: Slice;
  heading: number;
  forwardX: number;
  forwardZ: number;
  length: number;
  halfWidth: number;
  slope: number;
  /** The part of the lane, in metres from its start, whose middle is outside the road's walls. */
  apart: Span;
  /** The side of the lane on which the road goes round. */
  roadSide: number;
}

/** A stretch of the lap that a hazard passes over. */
export interface Zone extends Span {
  /** Where its signal belongs: the middle of a crossing, or where carts and boulders come in. */
  distance: number;
  /** How far along its way the hazard comes in, and goes out. */
  enters: number;
  leaves: number;
}

/** One car, cow, cart or boulder: a box whose middle is `behind` the front of its pass and `aside` from the route. */
export interface Member {
  behind: number;
  aside: number;
  halfLength: number;
  halfWidth: number;
}

/** A place on a hazard's way is `along` it from its start, and `aside` from it. `hazards.ts` reads these. */
export interface Hazard {
  kind: HazardKind;
  /** A straight way, with the height of its ground at points along it. Without one, the way is back down the road. */
  line: (Spot & { forwardX: number; forwardZ: number; levels: readonly { along: number; y: number }[] }) | undefined;
  /** The index of the fork that it runs on, if any. */
  fork: number | undefined;
  length: number;
  /** Each pass takes the next route. A route is how far aside it runs, at evenly spaced points of the way. */
  routes: readonly (readonly number[])[];
  members: readonly Member[];
  /** From the front of a pass to its back. */
  tail: number;
  /** A kart that is further than this above the ground flies over it. */
  height: number;
  /** Metres a millisecond. */
  speed: number;
  /** In milliseconds of the race clock: pass number `n` sets out at `departs + n × period`. */
  departs: number;
  period: number;
  /** In the order that it reaches them. Only a train has more than one. */
  zones: readonly Zone[];
}

/** A plan's shape: enough to check it, and to draw its map. */
export interface Layout extends Course {
  plan: TrackPlan;
  forks: readonly Fork[];
  /** Each from a ramp's lip to the far rim. */
  gorges: readonly Span[];
  /** Where the road is above another stretch of itself. */
  bridges: readonly Span[];
  /** The plan's in order, then the carts of its forks. */
  hazards: readonly Hazard[];
}

/** A plan with all that derives from it. */
export interface Track extends Layout {
  /** Lines along the foot of every fence, broken at forks, drops and hazards. A closed one ends where it starts. */
  walls: readonly (readonly Point[])[];
  /** The checkpoints in order. The last is the start line. */
  gates: readonly Slice[];
  /** For each slice, the offset of the racing line. */
  racingLine: readonly number[];
  crates: readonly { distance: number; offset: number }[];
  /** Starting places, pole first. */
  grid: readonly (Spot & { distance: number })[];
}
