import { phrase } from '../synth/notation.ts';
import { burst, chime, jingle, whoosh, wood } from '../synth/percussion.ts';
import { inRoom } from '../synth/room.ts';
import { after, level, mix } from '../synth/signal.ts';
import { banjo, guitar, piano } from '../synth/strings.ts';
import { type Effect, LOUDNESS } from './effect.ts';

// The notes are in C, like the game's theme.
export const PAIRS_EFFECTS = {
  deal: {
    loudness: LOUDNESS.faint,
    render: () => mix(whoosh(0.09, 4500, 1800, 1), after(0.07, level(0.6, burst(0.04, 700)))),
  },
  flip: {
    loudness: LOUDNESS.soft - 2,
    render: () =>
      mix(
        level(0.8, burst(0.025, 3400)),
        level(0.5, whoosh(0.1, 1200, 3800, 1.2)),
        after(0.085, mix(burst(0.05, 1500), level(0.5, wood(230, 0.07)))),
      ),
  },
  match: {
    loudness: LOUDNESS.clear + 1,
    render: () =>
      inRoom(mix(level(0.8, phrase(piano, 0.09, 'E5+G5 G5+C6:4')), level(1, phrase(chime, 0.09, 'G6 C7', 0.7)))),
  },
  streak: {
    loudness: LOUDNESS.clear,
    render: () =>
      inRoom(
        mix(
          level(1, phrase(banjo, 0.055, 'C5 E5 G5 C6 E6', 0.35)),
          after(0.22, level(0.5, phrase(chime, 1, 'G6+E7', 0.6))),
        ),
      ),
  },
  bonus: {
    loudness: LOUDNESS.clear,
    render: () =>
      inRoom(mix(level(1, phrase(chime, 0.06, 'E6 G6 C7 E7', 0.6)), after(0.05, level(0.4, jingle(0.3, 7))))),
  },
  miss: {
    loudness: LOUDNESS.soft + 1,
    render: () => inRoom(mix(level(1, phrase(guitar, 0.12, 'Eb5+A4 C5+F#4+C4:2.5')), level(0.3, wood(200, 0.09))), 0.4),
  },
  peek: {
    loudness: LOUDNESS.clear - 2,
    // A whole-tone run, as when a film slips into a dream.
    render: () =>
      inRoom(
        mix(level(1, phrase(guitar, 0.045, 'C5 D5 E5 F#5 G#5 A#5 C6 D6', 0.4)), level(0.2, whoosh(0.5, 2500, 7000))),
        0.9,
        0.35,
      ),
  },
  ready: {
    loudness: LOUDNESS.soft,
    render: () => inRoom(phrase(chime, 0.1, 'C6 G6', 0.5)),
  },
  tally: {
    loudness: LOUDNESS.faint + 1,
    render: () => mix(phrase(chime, 1, 'C7', 0.13), level(0.6, wood(1050, 0.04))),
  },
} satisfies Record<string, Effect>;
