import { decay, path, wobble } from './envelopes.ts';
import { bandpass, lowpass, resonate, saturate } from './filters.ts';
import type { Instrument } from './notation.ts';
import { echo } from './room.ts';
import { level, mix, power, shape, type Signal } from './signal.ts';
import { type Mode, noise, ring } from './sources.ts';

interface StringBuild {
  /** Where it is plucked, as a share of its length. Nearer the bridge is more nasal. */
  position: number;
  /** How steeply the overtones weaken: 1 is a hard pick, 2 a thumb. */
  softness: number;
  /** Seconds that the lowest mode rings. */
  sustain: number;
  /** Modes at this frequency die twice as fast. */
  dampingHertz: number;
  /** Stretches the overtones, as in thick wire. */
  stiffness: number;
}

const GUITAR = { position: 0.19, softness: 1.25, sustain: 3, dampingHertz: 1100, stiffness: 2e-5 };
const BANJO = { position: 0.11, softness: 0.8, sustain: 0.9, dampingHertz: 2600, stiffness: 4e-5 };
const BARITONE = { position: 0.12, softness: 1.05, sustain: 4.5, dampingHertz: 1500, stiffness: 3e-5 };
const BASS = { position: 0.23, softness: 1.3, sustain: 2.2, dampingHertz: 330, stiffness: 6e-5 };
const PIANO = { position: 0.125, softness: 1.2, sustain: 3.2, dampingHertz: 1300, stiffness: 2.5e-4 };
/** The three strings of a key, as far apart in cents as a saloon lets them drift, and how loud each is. */
const PIANO_STRINGS = [
  [-11, 0.45],
  [0, 1],
  [13, 0.4],
];
const MODES_PER_STRING = 36;
const RELEASE_SECONDS = 0.09;

export const guitar: Instrument = (hertz, seconds) =>
  resonate(pluck(modesOf(GUITAR, hertz), seconds, 2800), 0.7, [
    [105, 4, 0.8],
    [215, 4, 0.7],
    [2500, 1, 0.6],
  ]);

export const banjo: Instrument = (hertz, seconds) =>
  resonate(pluck(modesOf(BANJO, hertz), seconds, 3600), 0.4, [
    [390, 3, 0.9],
    [880, 3, 0.8],
    [2900, 2, 0.7],
  ]);

/** A baritone guitar through a valve amplifier, with tremolo and tape echo. */
export const twang: Instrument = (hertz, seconds) => {
  const pickup = lowpass(pluck(modesOf(BARITONE, hertz), seconds, 2200), 3200, 1.8);
  return echo(shape(saturate(pickup, 1.8), wobble(5.6, 0.2)), 0.11, 0.28);
};

export const bass: Instrument = (hertz, seconds) => saturate(pluck(modesOf(BASS, hertz), seconds, 700), 1.3);

export const piano: Instrument = (hertz, seconds) => {
  const modes = PIANO_STRINGS.flatMap(([cents, loudness]) =>
    modesOf(PIANO, hertz * power(2, cents / 1200)).map(([mode, gain, fall]): Mode => [mode, gain * loudness, fall]),
  );
  return lowpass(pluck(modes, seconds, 1500), 6000);
};

function modesOf({ position, softness, sustain, dampingHertz, stiffness }: StringBuild, hertz: number): Mode[] {
  return Array.from({ length: MODES_PER_STRING }, (_, index) => {
    const harmonic = index + 1;
    const mode = hertz * harmonic * Math.sqrt(1 + stiffness * (harmonic ** 2 - 1));
    const gain = Math.sin(Math.PI * harmonic * position) / power(harmonic, softness);
    return [mode, gain, sustain / (1 + power(mode / dampingHertz, 1.5))];
  });
}

/** The string, the click of whatever set it going, and the damper at the note's end. */
function pluck(modes: Mode[], seconds: number, clickHertz: number): Signal {
  const click = shape(bandpass(noise(0.04), clickHertz, 1), decay(0.035));
  const string = ring(modes, seconds + RELEASE_SECONDS);
  const damper = path([0, 0], [0.002, 1], [seconds, 1], [seconds + RELEASE_SECONDS, 0]);
  return shape(mix(level(1, string), level(0.18, click)), damper);
}
