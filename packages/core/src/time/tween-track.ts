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
}

export const IDLE = 0;
export const PLAYING = 1;
export const PAUSED = 2;
export const STOPPED = 3;

export const BLANK_TRACK: TrackRow = {
  state: IDLE,
  elapsed: 0,
  duration: 0,
  from: 0,
  to: 0,
  curve: 0,
  backwards: 0,
  repeat: 0,
  repeatDelay: 0,
  yoyo: 0,
};

/** `ease` begins with `linear`, and then has `in`, `out` and `inOut` for each power from 2 to 5. */
const POWER_CURVES = 13;
/** For each of those: the progress from which it is mirrored, how many parts it has, and a weight for each power. */
const SHAPES = /* @__PURE__ */ Float64Array.from({ length: POWER_CURVES * 8 }, (_, index) => {
  const curve = index >> 3;
  const form = curve && (curve - 1) % 3;
  return (
    [[2, 0, 0.5][form], form === 2 ? 2 : 1, form === 2 ? 0.5 : 1][index % 8] ??
    Number(index % 8 === 3 + Math.ceil(curve / 3))
  );
});

/**
 * The power curves, bit for bit, with no call and no branch. Among tweens with mixed curves V8 cannot inline a call,
 * and the processor cannot foresee a branch.
 */
function powerCurve(curve: number, progress: number): number {
  const shapes = SHAPES;
  const at = curve << 3;
  const mirror = +(progress >= shapes[at]);
  const x = Math.abs(mirror - progress) * shapes[at + 1];
  const power =
    x * (shapes[at + 3] + x * (shapes[at + 4] + x * (shapes[at + 5] + x * (shapes[at + 6] + x * shapes[at + 7]))));
  return Math.abs(mirror - power * shapes[at + 2]);
}

/** Writes the value for a share of this play. */
export function show(track: Track, entity: number, progress: number) {
  const eased = track.curves[track.curve[entity]](Math.abs(track.backwards[entity] - progress));
  track.values[entity] = lerp(track.from[entity], track.to[entity], eased);
}

/** Moves the tweens that are in mid-play. Returns the entities whose tween is at an end of a play, or has stopped. */
export function advanceAll(track: Track, entities: readonly number[], dt: number): number[] {
  const { state, elapsed, duration, from, to, curve, backwards, values, curves } = track;
  const [playing, stopped, margin, powerCurves, fast] = [PLAYING, STOPPED, EPSILON, POWER_CURVES, powerCurve];
  const due = [];
  for (let index = 0, total = entities.length; index < total; index++) {
    const entity = entities[index];
    if (state[entity] === playing) {
      const time = (elapsed[entity] += dt);
      const length = duration[entity];
      if (time > 0 && time < length - margin) {
        const progress = Math.abs(backwards[entity] - time / length);
        const which = curve[entity] | 0;
        const start = from[entity];
        const eased = which < powerCurves ? fast(which, progress) : +curves[which](progress);
        values[entity] = start + (to[entity] - start) * eased;
      } else if (time >= -margin) due.push(entity);
    } else if (state[entity] === stopped) due.push(entity);
  }
  return due;
}
