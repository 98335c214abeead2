import { FALL_TO_SILENCE } from './envelopes.ts';
import { type Curve, generate, SAMPLE_RATE, type Signal, toCurve, toSamples, TURN } from './signal.ts';

/** One way in which a body rings. It takes `seconds` to fall by 60 dB. */
export type Mode = [hertz: number, gain: number, seconds: number];

const HIGHEST_MODE_HERTZ = 15_000;

let state = 1;

/** Each sound is seeded by its name, so that changing one leaves every other file as it was. */
export function seedRandom(name: string): void {
  state = Buffer.from(name).reduce((hash, byte) => Math.imul(hash, 31) + byte, 7) | 1;
}

/** Xorshift. */
export function random(least: number, most: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return least + ((most - least) * (state >>> 0)) / 2 ** 32;
}

export function noise(seconds: number): Signal {
  return generate(seconds, () => random(-1, 1));
}

/** Sparse ticks: gravel, sparks, splinters. */
export function crackle(seconds: number, ticksPerSecond: number): Signal {
  return generate(seconds, () => (random(0, SAMPLE_RATE) < ticksPerSecond ? random(-1, 1) : 0));
}

export function sine(seconds: number, hertz: number | Curve): Signal {
  return oscillate(seconds, hertz, (phase) => Math.sin(TURN * phase));
}

export function saw(seconds: number, hertz: number | Curve): Signal {
  return oscillate(seconds, hertz, smoothSaw);
}

/** A reed's wave: open for `width` of each cycle. */
export function pulse(seconds: number, hertz: number | Curve, width: number): Signal {
  return oscillate(seconds, hertz, (phase, step) => smoothSaw(phase, step) - smoothSaw((phase + width) % 1, step));
}

/** A struck or plucked body, as the sum of its modes. */
export function ring(modes: Mode[], seconds = Math.max(...modes.map((mode) => mode[2]))): Signal {
  const signal = new Float32Array(toSamples(seconds));
  for (const [hertz, gain, fall] of modes) {
    if (hertz > HIGHEST_MODE_HERTZ) continue;
    const angle = (TURN * hertz) / SAMPLE_RATE;
    const radius = Math.exp(-FALL_TO_SILENCE / (fall * SAMPLE_RATE));
    const feedback = 2 * radius * Math.cos(angle);
    const end = Math.min(signal.length, toSamples(fall * 1.5));
    let current = 0;
    let previous = (-gain * Math.sin(angle)) / radius;
    for (let index = 0; index < end; index++) {
      signal[index] += current;
      const next = feedback * current - radius * radius * previous;
      previous = current;
      current = next;
    }
  }
  return signal;
}

function oscillate(seconds: number, hertz: number | Curve, wave: (phase: number, step: number) => number): Signal {
  const hertzAt = toCurve(hertz);
  let phase = 0;
  return generate(seconds, (time) => {
    const step = hertzAt(time) / SAMPLE_RATE;
    phase = (phase + step) % 1;
    return wave(phase, step);
  });
}

/** The jump is rounded over two samples (polyBLEP), or its overtones would fold back out of tune. */
function smoothSaw(phase: number, step: number): number {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  if (phase > 1 - step) return ramp - (1 - (1 - phase) / step) ** 2;
  return ramp;
}
