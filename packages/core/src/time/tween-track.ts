// The tweens of one channel, and the loop that moves them.
import { lerp } from '../math/scalar.ts';
import type { Columns } from '../world/tool.ts';
import type { Easing } from './easing.ts';
import { EPSILON } from './precision.ts';

/** A plain or typed array, indexed by entity. */
export type Values = { [entity: number]: number; length: number };

/** One channel's tween. */
export interface TrackRow {
  /** 0 without a tween, 1 playing, 2 paused, and 3 from a stop until the next update. */
  state: number;
  /** Into this play. Below 0 in a delay. */
  elapsed: number;
  duration: number;
  from: number;
  to: number;
  /** Its place among the curves. */
  curve: number;
  /** 1 if this play runs backwards. */
  backwards: number;
  /** How many plays follow this one. */
  repeat: number;
  repeatDelay: number;
  yoyo: number;
}

export interface Track extends Columns<TrackRow> {
  channel: string;
  values: Values;
  curves: readonly Easing[];
  /**
   * For each entity, the formula of the piece of curve that it is on. It follows from the row, so it is no state.
   * Reading one array, with no call or branch for the common curves, measured over twice as fast as reading the row.
   */
  pieces: number[];
}

export const IDLE = 0;
export const PLAYING = 1;
export const PAUSED = 2;
export const STOPPED = 3;

export const FIELDS = [
  'state',
  'elapsed',
  'duration',
  'from',
  'to',
  'curve',
  'backwards',
  'repeat',
  'repeatDelay',
  'yoyo',
] as const;

/** `ease` begins with `linear`, and then has `in`, `out` and `inOut` for each power from 2 to 5. */
const POWER_CURVES = 13;
/** A piece is: until when it holds, the origin and unit of its x, any curve to call on x, and a polynomial's six terms. */
const PIECE = 10;

/** Call when the entity's row changes by anything but time. */
export function forgetPiece({ pieces }: Track, entity: number) {
  while (pieces.length < (entity + 1) * PIECE) pieces.push(-Infinity);
  pieces[entity * PIECE] = -Infinity;
}

/** Writes the value at the start (0) or the end (1) of this play. */
export function showEnd(track: Track, entity: number, end: number) {
  const eased = track.curves[track.curve[entity]](end ^ track.backwards[entity]);
  track.values[entity] = lerp(track.from[entity], track.to[entity], eased);
  forgetPiece(track, entity);
}

/** Writes the value in mid-play. An `out` curve, and the second half of an `inOut`, is the `in` curve back from `to`. */
export function showMiddle(track: Track, entity: number) {
  const { pieces, elapsed, from, to } = track;
  const duration = track.duration[entity];
  const curve = track.curve[entity];
  const backwards = track.backwards[entity];
  const power = curve < POWER_CURVES ? curve : 0;
  const form = power && (power - 1) % 3;
  const parts = form === 2 ? 2 : 1;
  const isEarly = form === 2 && elapsed[entity] < duration / 2;
  const fromEnd = form === 2 ? Number(!isEarly) ^ backwards : form;
  const at = entity * PIECE;
  for (let term = 5; term < PIECE; term++) pieces[at + term] = 0;
  pieces[at] = isEarly ? duration / 2 : duration - EPSILON;
  pieces[at + 1] = fromEnd === backwards ? 0 : duration;
  pieces[at + 2] = (fromEnd === backwards ? duration : -duration) / parts;
  pieces[at + 3] = curve - power;
  pieces[at + 4] = (fromEnd ? to : from)[entity];
  pieces[at + 5 + Math.ceil(power / 3)] = (to[entity] - from[entity]) / (fromEnd ? -parts : parts);
  track.values[entity] = valueOn(pieces, at, elapsed[entity], track.curves);
}

function valueOn(pieces: number[], at: number, time: number, curves: readonly Easing[]): number {
  let x = (time - pieces[at + 1]) / pieces[at + 2];
  if (pieces[at + 3] > 0) x = +curves[pieces[at + 3]](x);
  const upper = pieces[at + 7] + x * (pieces[at + 8] + x * pieces[at + 9]);
  return pieces[at + 4] + x * (pieces[at + 5] + x * (pieces[at + 6] + x * upper));
}

/** Moves one tween if it stays on its piece, and says whether it did. */
export function advanceOnPiece({ elapsed, pieces, values, curves }: Track, entity: number, dt: number): boolean {
  const time = elapsed[entity] + dt;
  if (!(time < pieces[entity * PIECE])) return false;
  elapsed[entity] = time;
  values[entity] = valueOn(pieces, entity * PIECE, time, curves);
  return true;
}

/** Moves the tweens that stay on their piece, or in their delay. Returns the entities of the rest, unless they are paused. */
export function advanceAll(track: Track, entities: readonly number[], dt: number): number[] {
  const { state, elapsed, pieces, values, curves } = track;
  const size = PIECE;
  const rest = [];
  for (let index = 0, total = entities.length; index < total; index++) {
    const entity = entities[index];
    const time = elapsed[entity] + dt;
    if (time < pieces[entity * size]) {
      elapsed[entity] = time;
      values[entity] = valueOn(pieces, entity * size, time, curves);
    } else if (state[entity] === PLAYING && time < -EPSILON) elapsed[entity] = time;
    else if (state[entity] === PLAYING || state[entity] === STOPPED) rest.push(entity);
  }
  return rest;
}
