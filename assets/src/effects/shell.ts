import { path, product, wobble } from '../synth/envelopes.ts';
import { phrase, toHertz } from '../synth/notation.ts';
import { chime, cymbal, iron, jingle, thump, wood } from '../synth/percussion.ts';
import { inRoom } from '../synth/room.ts';
import { after, level, mix, repeat } from '../synth/signal.ts';
import { banjo, guitar, piano } from '../synth/strings.ts';
import { brass, trumpet } from '../synth/winds.ts';
import { type Effect, LOUDNESS } from './effect.ts';

export const SHELL_EFFECTS = {
  countdown: {
    loudness: LOUDNESS.clear,
    render: () => inRoom(mix(level(1, phrase(banjo, 0.25, 'D4+D5')), level(0.6, wood(toHertz('D5'), 0.15))), 0.4),
  },
  go: {
    loudness: LOUDNESS.loud,
    render: () =>
      inRoom(
        mix(
          level(1, phrase(trumpet, 0.4, 'D5+A5')),
          level(0.7, chime(toHertz('D6'), 0.7)),
          level(0.7, thump(80, 0.25)),
        ),
        0.5,
      ),
  },
  click: {
    loudness: LOUDNESS.faint,
    render: () => mix(wood(880, 0.07), after(0.022, level(0.45, wood(1320, 0.05)))),
  },
  record: {
    loudness: LOUDNESS.loud,
    render: () =>
      inRoom(
        mix(
          level(1, phrase(trumpet, 0.085, 'B4+D5 B4+D5 B4+D5 D5+G5:6')),
          after(0.255, level(0.6, phrase(chime, 0.06, 'G6 B6 D7 G7', 0.7))),
        ),
      ),
  },
  badge: {
    loudness: LOUDNESS.clear,
    render: () =>
      inRoom(mix(level(0.8, iron(1175, 0.2)), after(0.08, level(1, phrase(chime, 0.08, 'D6 G6 B6+D7', 0.7))))),
  },
  coin: {
    loudness: LOUDNESS.soft,
    render: () => mix(level(0.6, iron(2640, 0.12)), after(0.045, chime(toHertz('G7'), 0.35))),
  },
  buy: {
    loudness: LOUDNESS.clear,
    render: () =>
      mix(
        repeat([0, 0.05], (index) => level(0.7, wood(420 + 200 * index, 0.08))),
        after(0.1, level(1, phrase(chime, 1, 'G6+D7', 0.7))),
        after(0.16, level(0.4, jingle(0.25, 6))),
      ),
  },
  celebration: {
    loudness: LOUDNESS.loud,
    render: () =>
      inRoom(
        mix(
          level(1, phrase(trumpet, 0.11, 'D4 G4 B4 B4+D5:2 G4+B4 B4+D5+G5:7')),
          level(0.7, phrase(piano, 0.11, 'G2+G3:3 D3+D4:3 G2+G3+B3+D4:7')),
          after(0.66, mix(level(0.25, cymbal(1)), level(0.45, phrase(banjo, 0.055, 'G4 B4 D5 G5 B5 D6 G6', 0.3)))),
        ),
      ),
  },
  defeat: {
    loudness: LOUDNESS.clear,
    render: () => {
      const wah = path([0, 0.2], [0.12, 0.6], [0.28, 0.22]);
      const sag = product(path([0.15, toHertz('A3')], [0.7, toHertz('G#3')]), wobble(6, 0.015));
      const sighs = repeat([0, 0.28], (index) => brass(() => toHertz(index ? 'Bb3' : 'D4'), 0.22, wah));
      const horn = mix(sighs, after(0.56, brass(sag, 0.65, wah)));
      return inRoom(mix(level(1, horn), after(0.56, level(0.6, phrase(guitar, 0.7, 'D2+D3+F3')))));
    },
  },
} satisfies Record<string, Effect>;
