import { SAMPLE_RATE } from '../synth/signal.ts';

/** The strength of one frequency, through a Hann window. */
export function strengthAt(signal, hertz) {
  let [real, imaginary] = [0, 0];
  signal.forEach((sample, index) => {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * index) / signal.length));
    real += windowed * Math.cos((2 * Math.PI * hertz * index) / SAMPLE_RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * index) / SAMPLE_RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / signal.length;
}

export function strongestOf(signal, frequencies) {
  const strengths = frequencies.map((hertz) => strengthAt(signal, hertz));
  return frequencies[strengths.indexOf(Math.max(...strengths))];
}

/** The equal-tempered frequencies of `count` semitones, upwards from a MIDI number. */
export function semitonesFrom(lowest, count) {
  return Array.from({ length: count }, (_, step) => 440 * 2 ** ((lowest + step - 69) / 12));
}

export function between(signal, fromSeconds, toSeconds) {
  return signal.subarray(Math.round(fromSeconds * SAMPLE_RATE), Math.round(toSeconds * SAMPLE_RATE));
}
