import { accompany, beat, fromBar, melody } from '../synth/notation.ts';
import { cymbal, jingle, snare, thump, wood } from '../synth/percussion.ts';
import { bass, guitar, piano, twang } from '../synth/strings.ts';
import { choir, trumpet, whistle } from '../synth/winds.ts';
import type { Score } from './score.ts';

// Open country in D, in bars of three, three and two. A whistled tune, a darker middle, and trumpets to bring it home.
const TUNE = `A4:3 D5:3 E5:2 | F#5:3 E5:3 D5:2 | E5:3 C5:3 G4:2 | B4:2 C5 B4 G4:4 | A4:3 D5:3 F#5:2 | A5:3 F#5:3 D5:2`;
const QUESTION = `${TUNE} | G5:3 E5:3 C5:2 | E5:6 r:2`;
const REPLY = `${TUNE} | E5:2 G5 E5 D5:2 B4:2 | D5:6 r:2`;
const SECOND_TRUMPET = `F#4:3 A4:3 A4:2 | D5:3 A4:3 A4:2 | C5:3 G4:3 E4:2 | G4:2 A4 G4 D4:4 |
  F#4:3 A4:3 D5:2 | F#5:3 D5:3 A4:2 | C5:2 E5 C5 B4:2 G4:2 | A4:6 r:2`;
const MIDDLE = `B4:6 C#5 D5 | D5:3 B4:3 G4:2 | A4:6 D5 F#5 | E5:6 r:2 |
  F#5:6 E5 D5 | G5:3 D5:3 B4:2 | C5:3 E5:3 G5:2 | A5:4 E5:2 C#5:2`;

const TUNE_CHORDS = 'D | D | C | G | D | D';
const REPLY_CHORDS = `${TUNE_CHORDS} | C G | D`;
const MIDDLE_CHORDS = 'Bm | G | D | A | Bm | G | C | A';
const CHORDS = `${TUNE_CHORDS} | C | A | ${REPLY_CHORDS} | ${MIDDLE_CHORDS} | ${REPLY_CHORDS}`;
const GALLOP = 'X x:0.5 x:0.5';
const SECTIONS = [0, 8, 16, 24];

export const FRONTIER: Score = {
  beatsPerMinute: 160,
  bars: 32,
  swing: 0.5,
  roomSeconds: 1.4,
  parts: [
    { instrument: whistle, notes: melody(`${QUESTION} | ${REPLY}`, 12), balance: -1, pan: 0.1, room: 0.4 },
    { instrument: twang, notes: fromBar(8, melody(`${REPLY} | ${MIDDLE}`, -12)), balance: -1, pan: -0.2, room: 0.25 },
    { instrument: trumpet, notes: fromBar(24, melody(REPLY)), balance: 0.5, pan: 0.2, room: 0.35 },
    { instrument: trumpet, notes: fromBar(24, melody(SECOND_TRUMPET)), balance: -3.5, pan: -0.35, room: 0.35 },
    { instrument: choir, notes: fromBar(16, accompany(MIDDLE_CHORDS, 'X:8', 'A3')), balance: -6, pan: 0.25, room: 0.5 },
    {
      instrument: guitar,
      notes: accompany(CHORDS, 'X x x X x x X x', 'G3'),
      balance: -6.5,
      pan: -0.5,
      room: 0.1,
      hold: 0.7,
    },
    {
      instrument: piano,
      notes: fromBar(16, accompany(`${MIDDLE_CHORDS} | ${REPLY_CHORDS}`, '0 1 3 1 2 4 3 2', 'D4')),
      balance: -8,
      pan: 0.55,
      room: 0.2,
    },
    { instrument: bass, notes: accompany(CHORDS, 'R:3 F:3 R:2', 'D2'), balance: -3, pan: 0, room: 0, hold: 0.8 },
    { instrument: () => thump(56, 0.22), notes: beat(32, 'X:3 X:3 X:2'), balance: -8, pan: 0, room: 0.05 },
    {
      instrument: () => wood(620, 0.07),
      notes: beat(32, Array(4).fill(GALLOP).join(' ')),
      balance: -13,
      pan: 0.35,
      room: 0.15,
    },
    {
      instrument: () => jingle(0.04, 3),
      notes: fromBar(8, beat(24, 'r:2 X:2 r:2 X:2')),
      balance: -16,
      pan: -0.3,
      room: 0.2,
    },
    {
      instrument: () => snare(0.12),
      notes: SECTIONS.flatMap((bar) => fromBar(bar + 7, beat(1, 'r:4 X x:0.5 x:0.5 X:0.5 X:0.5 X:0.5 X:0.5'))),
      balance: -9,
      pan: -0.1,
      room: 0.2,
    },
    {
      instrument: () => cymbal(1.8),
      notes: SECTIONS.flatMap((bar) => fromBar(bar, beat(1, 'X:8'))),
      balance: -15,
      pan: 0.4,
      room: 0.2,
    },
  ],
};
