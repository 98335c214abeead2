import { finite, nonNegative, positive } from '../check.ts';
import { lerp } from '../math/scalar.ts';
import { cos, sin } from '../math/trigonometry.ts';
import { EPSILON } from './precision.ts';

/** Maps progress from 0 to 1 onto a curve that also runs from 0 to 1. */
export type Easing = (progress: number) => number;

/** Makes the `back` curves overshoot by a tenth. */
const OVERSHOOT = 1.70158;
/** The same for `inOutBack`, whose halves are half as high. */
const OVERSHOOT_OF_HALF = 2.5949095;

/** One half to a power of 0 or more, from basic arithmetic, so that it has the same bits in every engine. */
function halved(times: number): number {
  const exponent = (times % 1) * -Math.LN2;
  let result = 1;
  for (let term = 16; term > 0; term--) result = 1 + (result * exponent) / term;
  for (let left = times; left >= 1 && result > 0; left--) result /= 2;
  return result;
}

const back = (progress: number, overshoot: number) => progress * progress * (progress + overshoot * (progress - 1));

/** A swing about 1 that dies away. Its period is in tenths of the whole. */
const spring = (progress: number, period: number) =>
  progress >= 1 ? 1 : 1 - halved(10 * progress) * sin(Math.PI / 2 + (progress * 20 * Math.PI) / period);

/** Turns an `in` curve into its `out` curve, and back. */
const reversed = (curve: Easing, progress: number) => 1 - curve(1 - progress);
const easeInOut = (curve: Easing, progress: number) =>
  progress < 0.5 ? curve(2 * progress) / 2 : 1 - curve(2 - 2 * progress) / 2;

const inQuad: Easing = (progress) => progress * progress;
const inCubic: Easing = (progress) => progress * progress * progress;
const inQuart: Easing = (progress) => progress * progress * progress * progress;
const inQuint: Easing = (progress) => progress * progress * progress * progress * progress;
const inSine: Easing = (progress) => 1 - cos((progress * Math.PI) / 2);
const inExpo: Easing = (progress) => (progress <= 0 ? 0 : halved(10 - 10 * progress));
const inCirc: Easing = (progress) => 1 - Math.sqrt(1 - progress * progress);
const inBack: Easing = (progress) => back(progress, OVERSHOOT);
const halfOfBack: Easing = (progress) => back(progress, OVERSHOOT_OF_HALF);
/** Springs past the end three times. */
const outElastic: Easing = (progress) => spring(progress, 3);
const halfOfElastic: Easing = (progress) => 1 - spring(1 - progress, 4.5);
const inBounce: Easing = (progress) => reversed(outBounce, progress);

/** Falls, then bounces three times, each a quarter as high as the last. */
function outBounce(progress: number): number {
  const time = progress * 2.75;
  const [peak, halfWidth] = time < 1 ? [0, 1] : time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
  return 1 - halfWidth * halfWidth + (time - peak) * (time - peak);
}

/** The named curves. All use engine-independent maths, so rules may use them too. */
export const ease = {
  linear: (progress: number) => progress,
  inQuad,
  outQuad: (progress: number) => reversed(inQuad, progress),
  inOutQuad: (progress: number) => easeInOut(inQuad, progress),
  inCubic,
  outCubic: (progress: number) => reversed(inCubic, progress),
  inOutCubic: (progress: number) => easeInOut(inCubic, progress),
  inQuart,
  outQuart: (progress: number) => reversed(inQuart, progress),
  inOutQuart: (progress: number) => easeInOut(inQuart, progress),
  inQuint,
  outQuint: (progress: number) => reversed(inQuint, progress),
  inOutQuint: (progress: number) => easeInOut(inQuint, progress),
  inSine,
  outSine: (progress: number) => reversed(inSine, progress),
  inOutSine: (progress: number) => easeInOut(inSine, progress),
  inExpo,
  outExpo: (progress: number) => reversed(inExpo, progress),
  inOutExpo: (progress: number) => easeInOut(inExpo, progress),
  inCirc,
  outCirc: (progress: number) => reversed(inCirc, progress),
  inOutCirc: (progress: number) => easeInOut(inCirc, progress),
  inBack,
  outBack: (progress: number) => reversed(inBack, progress),
  inOutBack: (progress: number) => easeInOut(halfOfBack, progress),
  inElastic: (progress: number) => reversed(outElastic, progress),
  outElastic,
  inOutElastic: (progress: number) => easeInOut(halfOfElastic, progress),
  inBounce,
  outBounce,
  inOutBounce: (progress: number) => easeInOut(inBounce, progress),
};

export interface TweenOptions {
  /** With 0, the value jumps. */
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
  const moving = elapsed - finite('delay', delay);
  const progress = moving >= nonNegative('duration', duration) - EPSILON ? 1 : Math.max(moving / duration, 0);
  return lerp(from, to, curve ? curve(progress) : progress);
}

/** Moves `value` toward `target`, closing half of the gap in each `halfLife`, however time is cut. */
export function smooth(value: number, target: number, halfLife: number, dt: number): number {
  return lerp(target, value, halved(nonNegative('dt', dt) / positive('halfLife', halfLife)));
}
