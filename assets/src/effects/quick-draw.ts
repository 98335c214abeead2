import { decay, path, product, sweep, wobble } from '../synth/envelopes.ts';
import { bandpass, lowpass, saturate } from '../synth/filters.ts';
import { phrase, toHertz } from '../synth/notation.ts';
import { bell, burst, chime, iron, jingle, thump, whoosh, wood } from '../synth/percussion.ts';
import { echo, inRoom } from '../synth/room.ts';
import { after, level, mix, power, repeat, shape, type Signal } from '../synth/signal.ts';
import { noise, saw } from '../synth/sources.ts';
import { piano, twang } from '../synth/strings.ts';
import { whistle, whistleAlong } from '../synth/winds.ts';
import { type Effect, LOUDNESS } from './effect.ts';

/** The crack, the blast of powder that darkens as it spreads, and the kick. */
function gunshot(brightHertz: number, kickHertz: number, seconds: number): Signal {
  const powder = shape(lowpass(noise(seconds), sweep(brightHertz, 450, seconds * 0.6)), decay(seconds, 0.0003));
  return saturate(mix(burst(0.025, 3500, 0.4), level(1, powder), level(0.7, thump(kickHertz, seconds * 0.6))), 3.5);
}

export const QUICK_DRAW_EFFECTS = {
  wave: {
    loudness: LOUDNESS.clear,
    render: () => inRoom(mix(level(1, bell(toHertz('D4'), 2)), level(0.5, twang(toHertz('D2'), 0.9))), 1),
  },
  draw: {
    loudness: LOUDNESS.urgent,
    // A whip crack on a bright bar: at full level from the first instant, with one clear pitch to tell the lanes by.
    render: () =>
      inRoom(
        saturate(
          mix(burst(0.05, 3800, 0.5), level(1, chime(toHertz('A5'), 0.8)), level(0.55, chime(toHertz('A6'), 0.4))),
          2,
        ),
        0.4,
        0.12,
      ),
  },
  shot: {
    loudness: LOUDNESS.loud,
    render: () => inRoom(echo(lowpass(gunshot(7000, 85, 0.38), 6000), 0.17, 0.25), 0.9, 0.2),
  },
  'enemy-shot': {
    loudness: LOUDNESS.loud,
    render: () => inRoom(echo(gunshot(3200, 55, 0.45), 0.22, 0.3), 1, 0.25),
  },
  'too-soon': {
    loudness: LOUDNESS.loud - 1,
    render: () => inRoom(mix(level(1, phrase(piano, 0.13, 'Eb4+A4+Bb4 D3+D4+Eb4+Ab4:4')), level(0.5, wood(240, 0.1)))),
  },
  tumble: {
    loudness: LOUDNESS.soft + 1,
    render: () =>
      mix(
        repeat([0, 0.16, 0.27], (bounce) =>
          level(power(0.55, bounce), mix(thump(75 + 15 * bounce, 0.2), burst(0.16, 600))),
        ),
        after(0.05, level(0.15, jingle(0.25, 4))),
      ),
  },
  feint: {
    loudness: LOUDNESS.soft - 2,
    // Leather and cloth, with no pitch and no edge, so that it is never taken for a draw.
    render: () => repeat([0, 0.08], (index) => whoosh(0.1, 500 + 300 * index, 1100, 1.5)),
  },
  ricochet: {
    loudness: LOUDNESS.clear - 1,
    render: () => {
      const whine = whistleAlong(product(sweep(3900, 1100, 0.55), wobble(55, 0.025)), 0.6);
      return inRoom(mix(iron(1900, 0.07), level(0.7, shape(whine, path([0, 0], [0.03, 1], [0.6, 0])))));
    },
  },
  yelp: {
    loudness: LOUDNESS.clear,
    // "Yow": a voice that breaks upwards while the mouth goes from "ee" through "ah" to "oo".
    render: () => {
      const throat = saw(0.38, product(path([0, 300], [0.09, 560], [0.2, 520], [0.38, 290]), wobble(24, 0.015)));
      const jaw = bandpass(throat, path([0, 350], [0.1, 900], [0.22, 820], [0.38, 400]), 4);
      const tongue = bandpass(throat, path([0, 2400], [0.1, 1450], [0.38, 850]), 6);
      const voice = mix(jaw, tongue, shape(bandpass(throat, 2900, 8), 0.4));
      return inRoom(shape(voice, path([0, 0], [0.03, 1], [0.24, 0.8], [0.38, 0])), 0.4);
    },
  },
  gatling: {
    loudness: LOUDNESS.clear - 1,
    render: () => inRoom(mix(gunshot(7000, 110, 0.12), after(0.045, level(0.2, iron(1300, 0.05)))), 0.3, 0.12),
  },
  bottle: {
    loudness: LOUDNESS.clear - 1,
    render: () =>
      inRoom(
        mix(burst(0.12, 4500), level(0.8, iron(1650, 0.14)), after(0.02, level(0.6, jingle(0.33, 12, 3600)))),
        0.4,
      ),
  },
  empty: {
    loudness: LOUDNESS.soft - 2,
    render: () => mix(level(0.5, iron(2100, 0.03)), after(0.04, mix(iron(1350, 0.06), wood(520, 0.04)))),
  },
  'safe-tick': {
    loudness: LOUDNESS.faint,
    render: () => mix(iron(2300, 0.04), level(0.6, wood(950, 0.04))),
  },
  'safe-open': {
    loudness: LOUDNESS.loud - 1,
    render: () =>
      inRoom(
        mix(
          repeat([0, 0.11], (bolt) => level(0.9, mix(iron(310 - 90 * bolt, 0.3), thump(80, 0.18)))),
          after(0.28, level(0.7, phrase(chime, 0.07, 'D6 F#6 A6 D7', 0.8))),
          after(0.34, level(0.3, jingle(0.5, 12, 3300))),
        ),
      ),
  },
  whistle: {
    loudness: LOUDNESS.clear,
    // The opening of the game's theme.
    render: () => inRoom(echo(phrase(whistle, 0.11, 'D5:2.5 A5 A5:6'), 0.2, 0.25), 0.9, 0.3),
  },
  star: {
    loudness: LOUDNESS.clear - 1,
    render: () => inRoom(mix(level(1, phrase(chime, 0.06, 'A6 D7', 0.6)), level(0.3, jingle(0.12, 3, 5200)))),
  },
} satisfies Record<string, Effect>;
