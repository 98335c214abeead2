import { finite, nonNegative, positive } from '../check.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { cos, sin } from '../math/trigonometry.ts';

/** Maps progress from 0 to 1 onto a curve that also runs from 0 to 1. */
export type Easing = (progress: number) => number;

/** Makes the `back` curves overshoot by a tenth. */
const OVERSHOOT = 1.70158;

/** One half to a power of 0 or more, from basic arithmetic, so that it has the same bits in every engine. */
function halved(times: number): number {
  const exponent = (times % 1) * -Math.LN2;
  let result = 1;
  for (let term = 16; term > 0; term--) result = 1 + (result * exponent) / term;
  for (let left = times; left >= 1 && result > 0; left--) result /= 2;
  return result;
}

const inQuad: Easing = (progress) => progress * progress;
const inCubic: Easing = (progress) => progress * progress * progress;
const inSine: Easing = (progress) => 1 - cos((progress * Math.PI) / 2);
const inBack: Easing = (progress) => progress * progress * (progress + OVERSHOOT * (progress - 1));
const easeOut = (curve: Easing, progress: number) => 1 - curve(1 - progress);
const easeInOut = (curve: Easing, progress: number) =>
  progress < 0.5 ? curve(2 * progress) / 2 : 1 - curve(2 - 2 * progress) / 2;

/** The named curves. All use engine-independent maths, so rules may use them too. */
export const ease = {
  linear: (progress: number) => progress,
  inQuad,
  outQuad: (progress: number) => easeOut(inQuad, progress),
  inOutQuad: (progress: number) => easeInOut(inQuad, progress),
  inCubic,
  outCubic: (progress: number) => easeOut(inCubic, progress),
  inOutCubic: (progress: number) => easeInOut(inCubic, progress),
  inSine,
  outSine: (progress: number) => easeOut(inSine, progress),
  inOutSine: (progress: number) => easeInOut(inSine, progress),
  inBack,
  outBack: (progress: number) => easeOut(inBack, progress),
  /** Springs past the end three times. */
  outElastic: (progress: number) =>
    progress >= 1 ? 1 : 1 - halved(10 * progress) * sin(Math.PI / 2 + (progress * 20 * Math.PI) / 3),
  /** Falls, then bounces three times, each a quarter as high as the last. */
  outBounce(this: void, progress: number) {
    const time = progress * 2.75;
    const [peak, halfWidth] = time < 1 ? [0, 1] : time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
    return 1 - halfWidth * halfWidth + (time - peak) * (time - peak);
  },
};

export interface TweenOptions {
  duration: number;
  /** 0 by default. */
  from?: number;
  /** 1 by default. */
  to?: number;
  /** How long the value rests at `from` first. */
  delay?: number;
  /** Linear by default. */
  ease?: Easing;
}

/** The value of a tween after `elapsed`. It holds no state, so no frame rate can change it. */
export function tween(elapsed: number, options: TweenOptions): number {
  const { duration, from = 0, to = 1, delay = 0, ease: curve } = options;
  // An endless elapsed time is a fair way to say "long ago" or "not yet".
  if (Number.isNaN(elapsed)) finite('elapsed', elapsed);
  const progress = clamp((elapsed - finite('delay', delay)) / positive('duration', duration), 0, 1);
  return lerp(from, to, curve ? curve(progress) : progress);
}

/** Moves `value` toward `target`, closing half of the gap in each `halfLife`, however time is cut. */
export function smooth(value: number, target: number, halfLife: number, dt: number): number {
  return lerp(target, value, halved(nonNegative('dt', dt) / positive('halfLife', halfLife)));
}
