import { path, product, wobble } from './envelopes.ts';
import { bandpass, lowpass, resonate } from './filters.ts';
import type { Instrument } from './notation.ts';
import { type Curve, level, mix, power, shape, type Signal, TURN } from './signal.ts';
import { noise, pulse, random, saw, sine } from './sources.ts';

const RELEASE_SECONDS = 0.07;

export const whistle: Instrument = (hertz, seconds) =>
  shape(whistleAlong(sung(hertz, 110, 32), seconds + RELEASE_SECONDS), breath(seconds, 0.045));

/** Lips follow any pitch curve: a pure tone, a trace of its octave, and air. */
export function whistleAlong(pitch: Curve, seconds: number): Signal {
  const octave = sine(seconds, (time) => 2 * pitch(time));
  const air = bandpass(noise(seconds), pitch, 9);
  return mix(sine(seconds, pitch), level(0.035, octave), level(0.22, air));
}

export const harmonica: Instrument = (hertz, seconds) => {
  const length = seconds + RELEASE_SECONDS;
  const reed = mix(pulse(length, sung(hertz, 70, 9), 0.28), level(0.1, bandpass(noise(length), 2600, 1)));
  // A cupped hand opens and shuts on the long notes.
  const hand = lowpass(reed, product(path([0, 1700], [0.15, 3600]), wobble(5.2, 0.3)));
  const voiced = resonate(hand, 0.5, [[1750, 2.5, 1]]);
  return shape(voiced, product(breath(seconds, 0.035), wobble(5.2, 0.12)));
};

export const trumpet: Instrument = (hertz, seconds) => brass(sung(hertz, 55, 20), seconds);

/** Brass brightens as it gets louder, which is what tells it from an organ. */
export function brass(pitch: Curve, seconds: number, mute: Curve = () => 1): Signal {
  const blow = breath(seconds, 0.025);
  const lips = saw(seconds + RELEASE_SECONDS, pitch);
  const bore = lowpass(lips, (time) => (500 + 3600 * blow(time) ** 2) * mute(time), 1.1);
  const bell = resonate(bore, 0.5, [
    [1200, 1.8, 1.2],
    [2400, 2.5, 0.6],
  ]);
  return shape(bell, blow);
}

/** Three men humming "oh". */
export const choir: Instrument = (hertz, seconds) => {
  const singers = [0.995, 1, 1.005].map((tuning) =>
    level(tuning === 1 ? 1 : 0.5, saw(seconds + 0.3, sung(hertz * tuning, 30, 16))),
  );
  const mouth = resonate(lowpass(mix(...singers), 3000), 0.1, [
    [480, 4, 1],
    [820, 5, 0.6],
    [2500, 8, 0.2],
  ]);
  return shape(mouth, path([0, 0], [seconds / 4, 1], [seconds, 0.8], [seconds + 0.3, 0]));
};

/** A player slides up into a note, and starts the vibrato only once it is held. */
function sung(hertz: number, scoopCents: number, vibratoCents: number): Curve {
  const depth = path([0.14, 0], [0.45, vibratoCents]);
  const speed = random(5.2, 6);
  return (time) => {
    const cents = depth(time) * Math.sin(TURN * speed * time) - scoopCents * Math.exp(-time / 0.025);
    return hertz * power(2, cents / 1200);
  };
}

function breath(seconds: number, attack: number): Curve {
  return path(
    [0, 0],
    [attack, 1],
    [Math.max(attack, seconds * 0.4), 0.9],
    [seconds, 0.7],
    [seconds + RELEASE_SECONDS, 0],
  );
}
