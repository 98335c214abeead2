import { decay, path, product, sweep, wobble } from '../synth/envelopes.ts';
import { bandpass, highpass, lowpass, saturate } from '../synth/filters.ts';
import { phrase } from '../synth/notation.ts';
import { burst, chime, iron, thump, whoosh, wood } from '../synth/percussion.ts';
import { after, level, mix, repeat, shape } from '../synth/signal.ts';
import { crackle, noise, random } from '../synth/sources.ts';
import { twang } from '../synth/strings.ts';
import { whistleAlong } from '../synth/winds.ts';
import { type Effect, LOUDNESS, overlapEnds } from './effect.ts';

export const ITEM_EFFECTS = {
  crate: {
    loudness: LOUDNESS.clear - 1,
    render: () =>
      mix(
        repeat([0, 0.025, 0.06, 0.11, 0.17], (index) => level(1 - index / 6, wood(random(280, 760), 0.1))),
        level(0.7, shape(bandpass(crackle(0.25, 700), 2400), decay(0.35))),
        after(0.08, level(0.4, phrase(chime, 0.05, 'A6 D7', 0.3))),
      ),
  },
  'lasso-throw': {
    loudness: LOUDNESS.soft + 1,
    render: () =>
      repeat([0, 0.13, 0.25], (turn) => level(0.6 + turn / 5, whoosh(0.16, 500 + 200 * turn, 1400 + 700 * turn, 4))),
  },
  'lasso-hit': {
    loudness: LOUDNESS.clear,
    render: () => mix(burst(0.06, 3200, 0.5), after(0.015, level(0.7, shape(twang(147, 0.3), decay(0.6))))),
  },
  fuse: {
    loudness: LOUDNESS.faint + 1,
    loop: 0.7,
    render: () =>
      overlapEnds(mix(level(0.25, bandpass(noise(0.8), 5200, 1.5)), level(1, bandpass(crackle(0.8, 130), 3000))), 0.7),
  },
  throw: {
    loudness: LOUDNESS.soft,
    render: () => shape(whoosh(0.3, 1900, 450, 2.5), wobble(17, 0.4)),
  },
  catch: {
    loudness: LOUDNESS.clear - 2,
    render: () =>
      mix(burst(0.07, 1300), level(0.8, thump(140, 0.12)), after(0.03, level(0.35, phrase(chime, 1, 'A6', 0.25)))),
  },
  blast: {
    loudness: LOUDNESS.loud + 1,
    render: () => {
      const roar = shape(lowpass(noise(1.1), sweep(4500, 160, 0.7)), decay(1.5));
      const debris = shape(bandpass(crackle(0.9, 160), 1700), decay(1.4, 0.2));
      return mix(saturate(mix(level(1, roar), level(0.8, thump(46, 0.7))), 3), level(0.2, debris));
    },
  },
  shield: {
    loudness: LOUDNESS.clear - 2,
    render: () =>
      mix(
        level(1, shape(phrase(chime, 0.05, 'D5 A5 D6 A6', 0.65), wobble(13, 0.3))),
        level(0.25, whoosh(0.3, 2000, 7000)),
      ),
  },
  'shield-block': {
    loudness: LOUDNESS.clear + 1,
    render: () => mix(iron(784, 0.55), level(0.6, iron(1190, 0.35)), level(0.6, thump(120, 0.1))),
  },
  chili: {
    loudness: LOUDNESS.clear,
    // A flame catches, and a kettle boils.
    render: () => {
      const flame = mix(whoosh(0.75, 250, 1500, 0.8), level(0.4, highpass(crackle(0.7, 250), 2000)));
      const kettle = whistleAlong(product(sweep(900, 2350, 0.35), wobble(14, 0.02)), 0.7);
      return shape(mix(flame, level(0.3, kettle), level(0.6, thump(65, 0.25))), path([0.4, 1], [0.7, 0]));
    },
  },
} satisfies Record<string, Effect>;
