import { decay, path, product, sweep, wobble } from '../synth/envelopes.ts';
import { bandpass, lowpass, resonate, saturate } from '../synth/filters.ts';
import { toHertz } from '../synth/notation.ts';
import { bell, burst, iron, thump, whoosh, wood } from '../synth/percussion.ts';
import { inRoom } from '../synth/room.ts';
import { after, level, mix, repeat, shape, type Signal } from '../synth/signal.ts';
import { crackle, noise, pulse, random, saw, sine } from '../synth/sources.ts';
import { whistleAlong } from '../synth/winds.ts';
import { type Effect, evenly, LOUDNESS, overlapEnds } from './effect.ts';

/** Seconds between two strokes of a crossing's bell, which keeps the pace of its lamps. */
const STROKE = 0.4;

/** A steady low noise that loops. */
const roar = (seconds: number, hertz: number) => overlapEnds(lowpass(noise(seconds + 0.1), hertz), seconds);

/** A bubble rises in pitch as it nears the surface. */
const bubble = (hertz: number, seconds: number) =>
  shape(sine(seconds, sweep(hertz, hertz * 1.9, seconds)), decay(seconds, 0.003));

function steamPipe(note: string): Signal {
  const pitch = product(
    () => toHertz(note),
    path([0, 0.93], [0.07, 1], [0.3, 1], [0.38, 0.94], [0.48, 1], [1.15, 1], [1.4, 0.92]),
  );
  return mix(level(1, whistleAlong(pitch, 1.4)), level(0.35, lowpass(pulse(1.4, pitch, 0.5), 2800)));
}

export const HAZARD_EFFECTS = {
  bell: {
    loudness: LOUDNESS.clear + 1,
    loop: 2 * STROKE,
    render: () => repeat([0, STROKE], (index) => shape(bell(toHertz('D5'), 1.6), 1 - 0.15 * index)),
  },
  'train-whistle': {
    loudness: LOUDNESS.loud,
    // A short blast and a long one, on a chord of B minor.
    render: () => {
      const pipes = mix(...['B4', 'D5', 'F#5'].map(steamPipe), level(0.5, bandpass(noise(1.4), 3800, 1)));
      return inRoom(shape(pipes, path([0, 0], [0.05, 1], [0.27, 1], [0.36, 0.05], [0.46, 1], [1.15, 0.9], [1.4, 0])));
    },
  },
  train: {
    loudness: LOUDNESS.clear,
    loop: 0.6,
    render: () =>
      mix(
        repeat(evenly(4, 0.6), (index) =>
          shape(mix(burst(0.4, 900, 0.6), level(0.6, thump(70, 0.15))), index ? 0.55 : 1),
        ),
        repeat([0.22, 0.3], () => level(0.22, iron(430, 0.14))),
        level(0.4, roar(0.6, 260)),
      ),
  },
  hooves: {
    loudness: LOUDNESS.clear,
    loop: 1,
    render: () =>
      mix(
        repeat(evenly(22, 1, 0.9), () =>
          shape(mix(level(0.5, thump(random(60, 90), 0.14)), level(1, wood(random(320, 560), 0.13))), random(0.5, 1)),
        ),
        level(0.35, roar(1, 170)),
      ),
  },
  lowing: {
    loudness: LOUDNESS.loud - 1,
    // The mouth opens from "mm" to "oo-ah", and closes again.
    render: () => {
      const throat = saw(1.1, product(path([0, 112], [0.25, 156], [0.7, 148], [1.1, 104]), wobble(23, 0.012)));
      const mouth = lowpass(throat, path([0, 240], [0.2, 330], [0.4, 1300], [0.8, 1000], [1.1, 350]), 2.5);
      const voice = resonate(saturate(mouth, 2), 0.5, [
        [420, 4, 1],
        [880, 5, 0.8],
      ]);
      return shape(voice, path([0, 0], [0.1, 0.5], [0.4, 1], [0.85, 0.8], [1.1, 0]));
    },
  },
  carts: {
    loudness: LOUDNESS.clear - 1,
    loop: 0.7,
    render: () =>
      mix(
        repeat([0, 0.09, 0.35, 0.44], (index) => mix(iron(index % 2 ? 620 : 780, 0.22), level(0.5, wood(210, 0.1)))),
        level(0.5, overlapEnds(bandpass(noise(0.8), 520, 2), 0.7)),
        level(0.2, overlapEnds(bandpass(noise(0.8), 2900, 30), 0.7)),
      ),
  },
  rumble: {
    loudness: LOUDNESS.clear,
    loop: 1,
    // The grit is what a small speaker has of it.
    render: () =>
      mix(
        level(0.8, roar(1, 130)),
        level(1.5, overlapEnds(bandpass(crackle(1.1, 700), 520, 1.4), 1)),
        repeat(evenly(5, 1, 0.6), () => level(0.7, thump(random(48, 66), 0.25))),
      ),
  },
  splash: {
    loudness: LOUDNESS.clear,
    render: () =>
      mix(
        burst(0.7, sweep(1100, 3400, 0.25), 0.6),
        level(0.45, whoosh(0.55, 2600, 5200, 1)),
        level(0.5, thump(110, 0.14)),
        after(
          0.08,
          repeat(evenly(9, 0.45, 1), (index) => level(0.3 - index * 0.025, bubble(random(600, 1600), 0.09))),
        ),
      ),
  },
  mud: {
    loudness: LOUDNESS.clear - 2,
    render: () =>
      mix(
        burst(0.45, sweep(1500, 240, 0.16), 4),
        level(0.7, thump(72, 0.18)),
        repeat([0.1, 0.19, 0.27], (index) => level(0.5 - index * 0.12, bubble(170 + index * 50, 0.14))),
      ),
  },
  fall: {
    loudness: LOUDNESS.clear,
    render: () => shape(whistleAlong(sweep(1900, 520, 0.8), 0.8), path([0, 0], [0.03, 1], [0.5, 0.6], [0.8, 0])),
  },
} satisfies Record<string, Effect>;
