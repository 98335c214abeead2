import { path } from '../synth/envelopes.ts';
import { highpass } from '../synth/filters.ts';
import { loudestMoment } from '../synth/loudness.ts';
import { fromDecibels, peakOf, SAMPLE_RATE, shape, type Signal, wrap } from '../synth/signal.ts';
import { random } from '../synth/sources.ts';

/** The mix: how loud each kind of effect is at its loudest, in LUFS. */
export const LOUDNESS = { urgent: -10, loud: -13, clear: -16, soft: -20, faint: -25 };

export interface Effect {
  loudness: number;
  /** Makes it a loop of this many seconds. What is rendered beyond that folds over the start. */
  loop?: number;
  render(): Signal;
}

/** Leaves room for the overshoot of lossy coding. */
const CEILING = fromDecibels(-4);
/** The tail is cut where it is this far below the peak. */
const TAIL = fromDecibels(-40);
const FADE_SHARE = 0.2;
const RUMBLE_HERTZ = 35;
/** Rounding off the peaks takes back some of each rise in level, so the level is found in a few passes. */
const LEVEL_PASSES = 6;

export function renderEffect(effect: Effect): Signal {
  const raw = highpass(effect.render(), RUMBLE_HERTZ);
  const signal = effect.loop ? wrap(raw, effect.loop) : trim(raw);
  let mastered = signal;
  let gain = 1 / peakOf(signal) / 4;
  for (let pass = 0; pass < LEVEL_PASSES; pass++) {
    mastered = signal.map((sample) => CEILING * Math.tanh((sample * gain) / CEILING));
    gain *= fromDecibels(effect.loudness - loudestMoment([mastered]));
  }
  return mastered;
}

/** Start times spread over `seconds`, each late by up to `looseness` of the gap. */
export const evenly = (count: number, seconds: number, looseness = 0) =>
  Array.from({ length: count }, (_, index) => ((index + random(0, looseness)) * seconds) / count);

/** Fades both ends at constant power, so that noise is even across the seam of a loop of `seconds`. */
export function overlapEnds(signal: Signal, seconds: number): Signal {
  const end = signal.length / SAMPLE_RATE;
  const power = path([0, 0], [end - seconds, 1], [seconds, 1], [end, 0]);
  return shape(signal, (time) => Math.sqrt(power(time)));
}

function trim(signal: Signal): Signal {
  const threshold = peakOf(signal) * TAIL;
  const end = signal.findLastIndex((sample) => Math.abs(sample) > threshold) + 1;
  const seconds = end / SAMPLE_RATE;
  return shape(signal.subarray(0, end), path([seconds * (1 - FADE_SHARE), 1], [seconds, 0]));
}
