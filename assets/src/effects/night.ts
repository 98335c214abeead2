import { path } from '../synth/envelopes.ts';
import { phrase } from '../synth/notation.ts';
import { burst, chime, cymbal, jingle, snare, thump } from '../synth/percussion.ts';
import { echo, inRoom } from '../synth/room.ts';
import { after, level, mix, repeat, shape } from '../synth/signal.ts';
import { crackle, random } from '../synth/sources.ts';
import { banjo, piano } from '../synth/strings.ts';
import { trumpet, whistleAlong } from '../synth/winds.ts';
import { type Effect, LOUDNESS } from './effect.ts';

const timesOf = (count: number, timeOf: (index: number) => number) =>
  Array.from({ length: count }, (_, index) => timeOf(index));

export const NIGHT_EFFECTS = {
  join: {
    loudness: LOUDNESS.clear,
    render: () => inRoom(mix(level(1, phrase(banjo, 0.07, 'G4 D5 G5', 0.35)), level(0.3, jingle(0.2, 4))), 0.4),
  },
  // Three seconds, which the ceremony leaves for it.
  'drum-roll': {
    loudness: LOUDNESS.clear,
    render: () => {
      const strokes = repeat(
        timesOf(66, (stroke) => stroke * 0.044 + random(0, 0.006)),
        (stroke) => level(stroke % 2 ? 0.75 : 1, snare(0.11)),
      );
      return inRoom(shape(strokes, path([0, 0.6], [0.2, 0.3], [2.9, 1])), 0.4);
    },
  },
  fanfare: {
    loudness: LOUDNESS.loud,
    render: () =>
      inRoom(
        mix(
          level(1, phrase(trumpet, 0.12, 'B4+D5:3 D4 G4 B4 G4+C5:2 G4+E5:2 F#4+D5 A4+F#5 B4+D5+G5:8')),
          level(0.7, phrase(piano, 0.12, 'G2+G3+D4:6 C3+G3+E4:4 D3+A3:2 G2+G3+B3+D4:8')),
          repeat([0, 1.44], () => mix(level(0.3, cymbal(1.1)), level(0.6, thump(75, 0.3)))),
          after(1.44, level(0.4, phrase(chime, 0.07, 'G6 B6 D7 G7', 0.6))),
        ),
      ),
  },
  applause: {
    loudness: LOUDNESS.clear,
    render: () => {
      const claps = repeat(
        timesOf(190, () => random(0, 2.8)),
        () => level(random(0.4, 1), burst(0.05, random(900, 2400), 1.6)),
      );
      const whistle = whistleAlong(path([0, 1500], [0.15, 2500], [0.5, 1900]), 0.5);
      return inRoom(
        mix(level(1, shape(claps, path([0, 0.6], [0.3, 1], [1.6, 0.9], [2.9, 0.1]))), after(0.4, level(0.2, whistle))),
      );
    },
  },
  firework: {
    loudness: LOUDNESS.soft,
    render: () =>
      mix(
        echo(mix(level(1, thump(90, 0.3)), level(0.6, burst(0.2, 900))), 0.14, 0.25),
        after(0.1, level(0.3, shape(crackle(0.6, 90), path([0, 1], [0.6, 0])))),
      ),
  },
} satisfies Record<string, Effect>;
