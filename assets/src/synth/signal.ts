export const SAMPLE_RATE = 48_000;
export const TURN = 2 * Math.PI;

/** One channel of sound. No function changes a signal that it is given, except `addInto`. */
export type Signal = Float32Array;
/** A value that changes with time, in seconds. */
export type Curve = (time: number) => number;

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** In place of `**`, whose last digit changed in Node 24 and would change the files. */
export function power(base: number, exponent: number): number {
  return Math.exp(exponent * Math.log(base));
}

export function fromDecibels(decibels: number): number {
  return power(10, decibels / 20);
}

export function toCurve(value: number | Curve): Curve {
  return typeof value === 'number' ? () => value : value;
}

export function generate(seconds: number, sampleAt: Curve): Signal {
  const signal = new Float32Array(toSamples(seconds));
  for (let index = 0; index < signal.length; index++) signal[index] = sampleAt(index / SAMPLE_RATE);
  return signal;
}

/** Multiplies by a gain or an envelope. */
export function shape(signal: Signal, gain: number | Curve): Signal {
  const gainAt = toCurve(gain);
  return signal.map((sample, index) => sample * gainAt(index / SAMPLE_RATE));
}

export function peakOf(signal: Signal): number {
  let peak = 0;
  for (const sample of signal) peak = Math.max(peak, Math.abs(sample));
  return peak;
}

/** Scales to a peak, so that layers can be balanced without knowing how each was made. */
export function level(peak: number, signal: Signal): Signal {
  return shape(signal, peak / peakOf(signal));
}

/** Whatever runs past the end of the target comes round to its start, as it would in a loop. */
export function addInto(target: Signal, signal: Signal, start = 0, gain = 1): void {
  for (let index = 0; index < signal.length; index++) target[(start + index) % target.length] += signal[index] * gain;
}

export function mix(...layers: Signal[]): Signal {
  const sum = new Float32Array(Math.max(...layers.map((layer) => layer.length)));
  for (const layer of layers) addInto(sum, layer);
  return sum;
}

export function after(seconds: number, signal: Signal): Signal {
  const delayed = new Float32Array(toSamples(seconds) + signal.length);
  delayed.set(signal, toSamples(seconds));
  return delayed;
}

/** A sound made afresh for each of some start times. */
export function repeat(times: number[], make: (index: number) => Signal): Signal {
  return mix(...times.map((time, index) => after(time, make(index))));
}

/** Folds the tail over the start, so that the result repeats without a seam. */
export function wrap(signal: Signal, seconds: number): Signal {
  const loop = new Float32Array(toSamples(seconds));
  addInto(loop, signal);
  return loop;
}
