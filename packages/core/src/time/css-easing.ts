// The two kinds of curve that CSS makes from numbers.
import { check, finite, whole } from '../check.ts';
import { clamp } from '../math/scalar.ts';
import type { Easing } from './easing.ts';

/** One coordinate of a cubic Bézier curve from 0 to 1, with the given control points. */
function bezier(first: number, second: number, along: number): number {
  const rest = 1 - along;
  return along * (3 * rest * (rest * first + along * second) + along * along);
}

function slope(first: number, second: number, along: number): number {
  const rest = 1 - along;
  return 3 * (rest * rest * first + 2 * rest * along * (second - first) + along * along * (1 - second));
}

/** CSS's `cubic-bezier()`. Progress outside 0 to 1 counts as the nearer end. */
export function cubicBezier(x1: number, y1: number, x2: number, y2: number): Easing {
  check(x1 >= 0 && x1 <= 1, 'x1', 'from 0 to 1', x1);
  check(x2 >= 0 && x2 <= 1, 'x2', 'from 0 to 1', x2);
  finite('y1', y1);
  finite('y2', y2);
  return (progress) => {
    if (progress <= 0 || progress >= 1) return clamp(progress, 0, 1);
    let [low, along, high] = [0, progress, 1];
    // Newton's method. Where the curve is so steep that it would leave the bracket, halve that instead.
    for (let round = 0; round < 60; round++) {
      const error = bezier(x1, x2, along) - progress;
      if (Math.abs(error) < 1e-15) break;
      if (error > 0) high = along;
      else low = along;
      along -= error / slope(x1, x2, along);
      if (!(along > low && along < high)) along = (low + high) / 2;
    }
    return bezier(y1, y2, along);
  };
}

/** Keeps a rounding error from putting a jump one frame late. */
const JUMP_MARGIN = 1e-9;

/** CSS's `steps()`: `count` flat stretches, with a jump at the `start`, the `end`, `both` or `none`. */
export function steps(count: number, jump: 'start' | 'end' | 'both' | 'none' = 'end'): Easing {
  check(['start', 'end', 'both', 'none'].includes(jump), 'jump', 'start, end, both or none', jump);
  const first = Number(jump === 'start' || jump === 'both');
  const last = Number(jump === 'end' || jump === 'both');
  const jumps = whole('count', count, jump === 'none' ? 2 : 1) - 1 + first + last;
  return (progress) => clamp((Math.floor(progress * count + JUMP_MARGIN) + first) / jumps, 0, 1);
}
