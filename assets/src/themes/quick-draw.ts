import { accompany, beat, fromBar, melody } from '../synth/notation.ts';
import { snare, thump } from '../synth/percussion.ts';
import { bass, guitar, twang } from '../synth/strings.ts';
import { choir, trumpet, whistle } from '../synth/winds.ts';
import type { Score } from './score.ts';

// A showdown in D minor: a baritone guitar, a trumpet's answer, then the guitar under a whistle.
// It has no bell and no whip, for nothing in it may be taken for a draw.
const THEME = `D3:3 A3 A3:4 | G3 F3 E3 F3 D3:4 | C3:3 G3 G3:3 E3 | F3 E3 D3:6 |
  D3:3 Bb3 Bb3:4 | A3 G3 F3 G3 Bb3:2 D4:2 | C#4:3 Bb3 A3:2 G3:2 | A3:6 r:2`;
const ANSWER = `G4:2 Bb4:2 D5:3 D5 | E5:3 D5 C5:4 | F4:2 A4:2 C5:3 C5 | D5:3 C5 Bb4:4 |
  Bb4:2 D5:2 G5:3 G5 | F5:3 E5 D5:4 | Eb5:3 D5 Bb4:2 G4:2 | A4:2 C#5:2 E5:3 r`;

const THEME_CHORDS = 'Dm | Dm | C | Dm | Bb | Gm | A7 | A';
const ANSWER_CHORDS = 'Gm | C | F | Bb | Gm | Dm | Eb | A7';
const CHORDS = [THEME_CHORDS, ANSWER_CHORDS, THEME_CHORDS].join('|');
const GALLOP = 'X x:0.5 x:0.5 X x:0.5 x:0.5 X x:0.5 x:0.5 X x';

export const QUICK_DRAW: Score = {
  beatsPerMinute: 104,
  bars: 24,
  swing: 0.5,
  roomSeconds: 2.1,
  parts: [
    { instrument: twang, notes: melody(THEME), balance: 0, pan: -0.1, room: 0.35, hold: 1 },
    { instrument: trumpet, notes: fromBar(8, melody(ANSWER)), balance: 0, pan: 0.15, room: 0.45 },
    { instrument: whistle, notes: fromBar(16, melody(THEME, 24)), balance: -1.5, pan: 0.2, room: 0.5 },
    { instrument: twang, notes: fromBar(16, melody(THEME)), balance: -5, pan: -0.3, room: 0.35, hold: 1 },
    { instrument: guitar, notes: accompany(CHORDS, GALLOP, 'A3'), balance: -9, pan: 0.5, room: 0.2, hold: 0.6 },
    {
      instrument: choir,
      notes: fromBar(8, accompany(`${ANSWER_CHORDS} | ${THEME_CHORDS}`, 'X:8', 'D3')),
      balance: -9,
      pan: -0.35,
      room: 0.55,
    },
    { instrument: bass, notes: accompany(CHORDS, 'R:3 R F:2 R:2', 'G1'), balance: -5, pan: 0, room: 0.03 },
    { instrument: () => thump(62, 0.5), notes: beat(24, 'X:3 x X:4'), balance: -11, pan: 0, room: 0.3 },
    { instrument: () => snare(0.13), notes: fromBar(8, beat(16, GALLOP)), balance: -16, pan: -0.25, room: 0.3 },
  ],
};
