import { decay, path, sweep } from './envelopes.ts';
import { bandpass, highpass } from './filters.ts';
import type { Instrument } from './notation.ts';
import { type Curve, level, mix, repeat, shape, type Signal } from './signal.ts';
import { type Mode, noise, random, ring, sine } from './sources.ts';

/** A body by its modes, with frequency and ring time relative to the note's. */
function createBody(modes: Mode[], strike: number): Instrument {
  return (hertz, seconds) => {
    const body = ring(modes.map(([ratio, gain, fall]) => [hertz * ratio, gain, seconds * fall]));
    return mix(level(1, body), level(strike, burst(0.02, Math.min(hertz * 3, 7000))));
  };
}

export const wood = createBody(
  [
    [1, 1, 1],
    [1.58, 0.5, 0.6],
    [2.57, 0.4, 0.45],
    [4.1, 0.2, 0.25],
  ],
  0.5,
);

/** A tuned steel bar. */
export const chime = createBody(
  [
    [1, 1, 1],
    [2, 0.18, 0.6],
    [2.76, 0.3, 0.4],
    [5.4, 0.14, 0.2],
  ],
  0.12,
);

/** A church bell: hum, prime, minor third, fifth, nominal and above. */
export const bell = createBody(
  [
    [0.5, 0.4, 1],
    [1, 0.8, 0.9],
    [1.19, 0.6, 0.7],
    [1.5, 0.25, 0.5],
    [2, 1, 0.65],
    [2.007, 0.4, 0.6],
    [3, 0.5, 0.4],
    [4.13, 0.35, 0.25],
    [5.43, 0.2, 0.15],
  ],
  0.3,
);

/** Untuned iron: an anvil, a horseshoe, a latch. */
export const iron = createBody(
  [
    [1, 1, 1],
    [1.47, 0.7, 0.8],
    [2.09, 0.8, 0.7],
    [2.92, 0.5, 0.5],
    [3.83, 0.4, 0.35],
    [5.31, 0.25, 0.25],
  ],
  0.5,
);

/** Noise that starts at once and dies away. */
export function burst(seconds: number, hertz: number | Curve, q = 0.8): Signal {
  return level(1, shape(bandpass(noise(seconds), hertz, q), decay(seconds, 0.0005)));
}

/** Air that swells and fades as its colour moves. */
export function whoosh(seconds: number, fromHertz: number, toHertz: number, q = 2): Signal {
  const swell = path([0, 0], [seconds * 0.35, 1], [seconds * 0.65, 0.4], [seconds, 0]);
  return level(1, shape(bandpass(noise(seconds), sweep(fromHertz, toHertz, seconds), q), swell));
}

/** A drum skin, or a body on the ground. The slap is what a small speaker has of it. */
export function thump(hertz: number, seconds: number): Signal {
  const skin = shape(sine(seconds, sweep(hertz * 2.2, hertz, 0.045)), decay(seconds));
  return mix(skin, level(0.35, burst(0.06, hertz * 7)));
}

export function snare(seconds: number): Signal {
  return mix(burst(seconds, 3400, 0.5), level(0.55, wood(190, seconds * 0.6)));
}

/** Spurs, coins or a tambourine: small pieces of metal, shaken. */
export function jingle(seconds: number, pieces: number, hertz = 4200): Signal {
  const times = Array.from(
    { length: pieces },
    (_, index) => (seconds * (index + random(0, 0.6) * Math.sign(index))) / pieces,
  );
  return level(
    1,
    repeat(times, (index) => shape(iron(hertz * random(0.8, 1.25), 0.16), 1 - (0.7 * index) / pieces)),
  );
}

export function cymbal(seconds: number): Signal {
  const modes = Array.from({ length: 60 }, (): Mode => [random(3000, 11_000), random(-1, 1), seconds * random(0.4, 1)]);
  return mix(level(0.6, ring(modes)), shape(highpass(noise(seconds), 4500), decay(seconds * 0.8)));
}
