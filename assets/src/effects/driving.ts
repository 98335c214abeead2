import { decay, path, product, sweep, wobble } from '../synth/envelopes.ts';
import { bandpass, lowpass, saturate } from '../synth/filters.ts';
import { phrase } from '../synth/notation.ts';
import { burst, chime, cymbal, iron, jingle, thump, whoosh, wood } from '../synth/percussion.ts';
import { inRoom } from '../synth/room.ts';
import { after, level, mix, repeat, shape, type Signal } from '../synth/signal.ts';
import { crackle, noise, random, ring, saw, sine } from '../synth/sources.ts';
import { banjo } from '../synth/strings.ts';
import { trumpet, whistleAlong } from '../synth/winds.ts';
import { type Effect, evenly, LOUDNESS, overlapEnds } from './effect.ts';

const FIRINGS_PER_SECOND = 64;
/** No two cylinders are alike, which gives the engine its lope. */
const CYLINDERS = [1, 0.62, 0.86, 0.55];

function firing(index: number): Signal {
  const exhaust = ring([
    [96, 0.6, 0.06],
    [210, 0.7, 0.05],
    [440 * random(0.96, 1.04), 1, 0.04],
    [930 * random(0.92, 1.08), 0.8, 0.026],
  ]);
  const bang = saturate(mix(level(1, exhaust), level(0.3, burst(0.016, 1700))), 1.8);
  return shape(bang, CYLINDERS[index % CYLINDERS.length] * random(0.88, 1));
}

/** Each tier is higher, and has one more note and more sparks. */
function driftTier(notes: string, sparksPerSecond: number): Effect {
  const sparks = () => shape(bandpass(crackle(0.3, sparksPerSecond), 5000, 1), decay(0.5));
  return {
    loudness: LOUDNESS.soft + 2,
    render: () => mix(level(1, phrase(chime, 0.04, notes, 0.35)), level(0.5, sparks())),
  };
}

// Lap, best lap and finish can fire at once. They are one chord of G on one beat, each in its own instrument and range.
const FANFARE_EIGHTH = 0.1;

export const DRIVING_EFFECTS = {
  lap: {
    loudness: LOUDNESS.loud - 1,
    render: () => inRoom(phrase(banjo, FANFARE_EIGHTH, 'G4 B4 D5+G5', 0.4), 0.5),
  },
  'best-lap': {
    loudness: LOUDNESS.clear,
    render: () => inRoom(phrase(chime, FANFARE_EIGHTH / 2, 'G6:2 D6:2 G6 B6 D7 G7', 0.6)),
  },
  finish: {
    loudness: LOUDNESS.loud,
    render: () =>
      inRoom(
        mix(
          level(1, phrase(trumpet, FANFARE_EIGHTH, 'G3+D4 G3+D4 B3+G4:2 D4+B4:2 G3+G4+B4+D5:7')),
          after(6 * FANFARE_EIGHTH, mix(level(0.25, cymbal(0.9)), level(0.6, thump(73, 0.4)))),
        ),
      ),
  },
  engine: {
    loudness: LOUDNESS.soft - 2,
    loop: 1,
    render: () => repeat(evenly(FIRINGS_PER_SECOND, 1, 0.05), firing),
  },
  skid: {
    loudness: LOUDNESS.soft - 2,
    loop: 0.8,
    render: () => {
      const squeal = [880, 1390, 2150].map((hertz) =>
        bandpass(
          noise(0.9),
          product(() => hertz, wobble(7.5, 0.025)),
          28,
        ),
      );
      return overlapEnds(mix(level(1, mix(...squeal)), level(0.5, bandpass(crackle(0.9, 2500), 1500, 0.7))), 0.8);
    },
  },
  sand: {
    loudness: LOUDNESS.soft - 2,
    loop: 0.8,
    render: () =>
      overlapEnds(mix(level(0.8, lowpass(noise(0.9), 380)), level(1, bandpass(crackle(0.9, 1100), 1900, 0.8))), 0.8),
  },
  hop: {
    loudness: LOUDNESS.soft - 1,
    render: () => {
      const spring = lowpass(saw(0.25, product(sweep(170, 430, 0.13), wobble(32, 0.06))), 1100, 3);
      return mix(level(1, shape(spring, decay(0.3, 0.006))), level(0.5, wood(300, 0.06)));
    },
  },
  land: {
    loudness: LOUDNESS.soft,
    render: () => mix(thump(70, 0.22), level(0.9, burst(0.3, 1100)), after(0.03, level(0.2, iron(620, 0.12)))),
  },
  'drift-1': driftTier('D6', 150),
  'drift-2': driftTier('D6 A6', 400),
  'drift-3': driftTier('D6 A6 D7', 1000),
  boost: {
    loudness: LOUDNESS.clear,
    render: () => {
      const rev = shape(lowpass(saw(0.6, sweep(90, 260, 0.5)), 1500), decay(1, 0.02));
      return mix(
        whoosh(0.65, 400, 3200, 1.2),
        level(0.6, shape(rev, path([0.4, 1], [0.6, 0]))),
        level(0.7, thump(75, 0.2)),
      );
    },
  },
  spur: {
    loudness: LOUDNESS.clear - 1,
    render: () => mix(jingle(0.2, 6, 3100), level(0.7, whoosh(0.35, 900, 3500))),
  },
  bump: {
    loudness: LOUDNESS.clear - 2,
    render: () => mix(level(0.6, thump(95, 0.18)), wood(340, 0.18), level(0.8, iron(540, 0.26))),
  },
  wall: {
    loudness: LOUDNESS.clear,
    render: () =>
      saturate(mix(thump(60, 0.28), level(0.8, wood(170, 0.2)), level(0.7, burst(0.4, sweep(1800, 500, 0.3)))), 1.8),
  },
  'spin-out': {
    loudness: LOUDNESS.clear - 1,
    render: () => {
      const pitch = product(sweep(1400, 420, 0.7), wobble(8, 0.14));
      const tyres = level(0.7, bandpass(noise(0.7), pitch, 6));
      return shape(mix(level(1, whistleAlong(pitch, 0.7)), tyres), path([0, 0], [0.02, 1], [0.7, 0]));
    },
  },
  rescue: {
    loudness: LOUDNESS.soft + 1,
    render: () => {
      const lift = shape(
        sine(0.45, product(sweep(392, 1175, 0.4), wobble(11, 0.02))),
        path([0, 0], [0.3, 1], [0.45, 0]),
      );
      return mix(level(0.6, lift), level(0.4, whoosh(0.45, 500, 2500)), after(0.38, phrase(chime, 1, 'D6', 0.35)));
    },
  },
  warning: {
    loudness: LOUDNESS.clear,
    // A rattlesnake over a sour horn.
    render: () =>
      mix(
        level(1, phrase(trumpet, 0.1, 'E4+Bb4:1.5 E4+Bb4:2')),
        level(0.6, shape(bandpass(noise(0.35), 5200, 2), product(wobble(42, 1), path([0.25, 1], [0.35, 0])))),
      ),
  },
} satisfies Record<string, Effect>;
