import { FALL_TO_SILENCE } from './envelopes.ts';
import { highpass, lowpass } from './filters.ts';
import { after, mix, SAMPLE_RATE, shape, type Signal, toSamples } from './signal.ts';

/** Lengths in samples, all prime, so that no two echoes keep falling together. */
const WALLS = [1087, 1361, 1621, 1907, 2213, 2549, 2897, 3301];
const DIFFUSERS = [151, 241, 397, 569];
const DIFFUSION = 0.65;
/** How much treble each reflection loses, from 0 to 1. */
const DAMPING = 0.35;
const LOWEST_HERTZ = 180;

/** The left and right reflections alone, from a feedback delay network. */
export function reverberate(signal: Signal, seconds: number): [Signal, Signal] {
  const padded = mix(signal, new Float32Array(signal.length + toSamples(seconds)));
  const input = DIFFUSERS.reduce(diffuse, highpass(padded, LOWEST_HERTZ));
  const sides: [Signal, Signal] = [new Float32Array(input.length), new Float32Array(input.length)];
  const lines = WALLS.map((length) => ({
    samples: new Float32Array(length),
    gain: Math.exp((-FALL_TO_SILENCE * length) / (seconds * SAMPLE_RATE)),
    output: 0,
  }));
  for (let index = 0; index < input.length; index++) {
    let sum = 0;
    for (const line of lines) {
      line.output = line.output * DAMPING + line.samples[index % line.samples.length] * line.gain * (1 - DAMPING);
      sum += line.output;
    }
    for (let wall = 0; wall < lines.length; wall++) {
      const { samples, output } = lines[wall];
      samples[index % samples.length] = input[index] + output - (2 * sum) / lines.length;
      sides[wall % 2][index] += (wall % 4 < 2 ? output : -output) / 2;
    }
  }
  return sides;
}

export function inRoom(signal: Signal, seconds = 0.6, wet = 0.2): Signal {
  return mix(signal, shape(reverberate(signal, seconds)[0], wet));
}

/** Two dull returns, as from the far side of a street. */
export function echo(signal: Signal, seconds: number, gain: number): Signal {
  const first = after(seconds, shape(lowpass(signal, 2400), gain));
  return mix(signal, first, after(seconds * 1.15, shape(lowpass(first, 1400), gain)));
}

/** An all-pass filter: it smears a click and leaves its colour. */
function diffuse(signal: Signal, length: number): Signal {
  const line = new Float32Array(length);
  return signal.map((input, index) => {
    const delayed = line[index % length];
    line[index % length] = input + delayed * DIFFUSION;
    return delayed - line[index % length] * DIFFUSION;
  });
}
