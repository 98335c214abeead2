/*
 * A track as its author writes it. Lengths are metres. Seen from above, x runs right and z down; y is height.
 * A place on the lap is a `distance` from the start line and an `offset` to the right of the centre line.
 */

/** A corner of the polygon that the centre line follows. Height and widths blend from each corner to the next. */
interface Corner {
  x: number;
  z: number;
  /** The centre line rounds the corner on an arc of this radius. */
  radius: number;
  y: number;
  /** Of the road, if not the track's usual. */
  width?: number;
  /** Of the sand between the road and each wall, if not the track's usual. */
  shoulder?: number;
}

/** A stretch of the lap, by distance. It never spans the start line. */
export interface Span {
  from: number;
  to: number;
}

/** Sand slows any kart that is not boosting. A dash plate boosts. */
export type Surface = 'road' | 'sand' | 'dash';

/** Another surface laid on the road, between two offsets. */
export interface Patch extends Span {
  surface: Exclude<Surface, 'road'>;
  left: number;
  right: number;
}

/** A ramp from wall to wall that rises over its span and then drops away. */
export interface Jump extends Span {
  height: number;
}

/** A straight lane of sand between two points of the centre line, on level ground. */
export interface ShortcutPlan extends Span {
  width: number;
}

/** What only the view reads. */
export interface Look {
  theme: 'canyon' | 'dunes' | 'mine' | 'town';
  landmarks: readonly { kind: string; distance: number; offset: number }[];
  tunnels: readonly Span[];
  towns: readonly Span[];
}

export interface TrackPlan {
  /** Its name in routes, stored data and the catalogue of messages. */
  key: string;
  /** Goes up with any change but to `look` or `medals`. Each revision has its own records. */
  revision: number;
  width: number;
  shoulder: number;
  /** In driving order. The start line lies midway along the straight from the last to the first. */
  corners: readonly Corner[];
  patches: readonly Patch[];
  jumps: readonly Jump[];
  shortcut?: ShortcutPlan;
  /** The distance of each row of crates. */
  crates: readonly number[];
  /** The time trial's three laps must take no longer than this many milliseconds. */
  medals: { gold: number; silver: number; bronze: number };
  look: Look;
}
