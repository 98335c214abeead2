import type { ThemeKey } from './look.ts';

/*
 * A track as its author writes it. Lengths are metres. Seen from above, x runs right and z down; y is height.
 * `limits.ts` has the range of every number. A bridge needs no entry: it is wherever the road passes over itself.
 * A place on the lap is a `distance` from the start line and an `offset` to the right of the centre line.
 */

/** A corner of the polygon that the centre line follows. Height and widths blend from each corner to the next. */
export interface Corner {
  x: number;
  z: number;
  /** The centre line rounds the corner on an arc of this radius. */
  radius: number;
  y: number;
  /** Of the road, if not the track's usual. */
  width?: number;
  /** Of the sand between the road and each wall, if not the track's usual. */
  shoulder?: number;
  /** Degrees by which the road leans into the bend, along its arc. */
  bank?: number;
}

/** A stretch of the lap, by distance. It never spans the start line. */
export interface Span {
  from: number;
  to: number;
}

/** Left is −1 and right is 1, as a driver sees it. */
export type Side = -1 | 1;

/** A dash plate boosts. The rest slow any kart that is not boosting, and mud is slippery too. */
export const PATCH_SURFACES = ['sand', 'dash', 'mud', 'water'] as const;

/** `drop` is no ground at all: a gorge, or beyond an edge that has no fence. */
export type Surface = 'road' | 'drop' | (typeof PATCH_SURFACES)[number];

/** Another surface laid on the road, between two offsets. */
export interface Patch extends Span {
  surface: (typeof PATCH_SURFACES)[number];
  left: number;
  right: number;
}

/** A ramp from wall to wall that rises over its span and then drops away. */
export interface Jump extends Span {
  height: number;
  /** The length of a gorge that begins at the lip. */
  gap?: number;
}

/** A stretch with a narrow shoulder, and a drop in place of the fence on one side, or on both for a `side` of 0. */
interface Ledge extends Span {
  side: Side | 0;
}

/** The price of a fork: deep sand, no fences above a drop, or oncoming mine carts. */
export const FORK_RISKS = ['sand', 'drop', 'carts'] as const;

/** A straight lane between two points of the centre line, which cuts off the road between them. */
export interface ForkPlan extends Span {
  risk: (typeof FORK_RISKS)[number];
  width: number;
}

export const HAZARD_KINDS = ['train', 'cattle', 'carts', 'boulders'] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

/**
 * Something that comes onto the road at `distance`, from one side, again and again. A train and cattle go straight
 * across, and the train goes on over any other road in its way. Carts and boulders run down the road towards the karts.
 */
export interface HazardPlan {
  kind: HazardKind;
  distance: number;
  side: Side;
  /** Seconds from one pass to the next. */
  period: number;
  /** Seconds after GO at which one of the passes reaches the road. */
  delay: number;
}

/** What only the view reads. */
export interface Look {
  theme: ThemeKey;
  landmarks: readonly { kind: string; distance: number; offset: number }[];
  tunnels: readonly Span[];
  towns: readonly Span[];
}

export interface TrackPlan {
  /** Its name in routes, stored data and the catalogue of messages. */
  key: string;
  /** What its maker called a player's track. It is their text, and may be empty. */
  name?: string;
  /** Goes up with any change but to `look` or `medals`. Each revision has its own records. */
  revision: number;
  width: number;
  shoulder: number;
  /** In driving order. The start line lies midway along the straight from the last to the first. */
  corners: readonly Corner[];
  patches: readonly Patch[];
  jumps: readonly Jump[];
  ledges: readonly Ledge[];
  forks: readonly ForkPlan[];
  hazards: readonly HazardPlan[];
  /** The distance of each row of crates. */
  crates: readonly number[];
  /** The time trial's three laps must take no longer than this many milliseconds. */
  medals: { gold: number; silver: number; bronze: number };
  look: Look;
}
