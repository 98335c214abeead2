import { accompany, beat, fromBar, melody } from '../synth/notation.ts';
import { burst, wood } from '../synth/percussion.ts';
import { banjo, bass, piano } from '../synth/strings.ts';
import { harmonica } from '../synth/winds.ts';
import type { Score } from './score.ts';

// A rag in C on the saloon's piano, easy enough to think over. Each strain comes twice, and the band joins the repeat.
const RAG = `G4 C5 E5 G5:2 E5 G5:2 | A5 G5:2 E5:3 D#5 E5 | A5 E5 C#5 A5:2 E5 G5:2 | E5:5 r F5 E5 |
  D5 F#5 A5 C6:2 A5 F#5:2 | B5 A5:2 G5:2 F5 D5:2`;
const FIRST = `${RAG} | E5 G5:2 C5:2 D5 E5:2 | D5:4 r B4 A4 Ab4`;
const FIRST_AGAIN = `${RAG} | E5 G5:2 E5 F5 A5:2 B5 | C6:4 r G5 G5 G#5`;
const TRIO = `A5:3 F5 A5:2 C6:2 | C6:3 A5 F#5:2 Eb5:2 | E5 G5:2 C6:2 G5 E5:2 | C#5 E5:2 A5:4 r |
  F5:3 D5 F5:2 A5:2 | G5 F5:2 D5:2 B4 D5:2`;
const SECOND = `${TRIO} | C5:2 E5:2 G5:2 A5:2 | Bb5:5 r G5:2`;
const SECOND_AGAIN = `${TRIO} | C5:2 E5 G5:2 E5 C5:2 | D5:2 B4:2 G4:2 F4 F#4`;

const RAG_CHORDS = 'C | C | A7 | A7 | D7 | G7';
const TRIO_CHORDS = 'F | F#dim | C | A7 | Dm | G7';
const BAND_CHORDS = `${RAG_CHORDS} | C F | C | ${TRIO_CHORDS} | C | C7 | ${TRIO_CHORDS} | C | G7`;
const CHORDS = `${RAG_CHORDS} | C | G7 | ${BAND_CHORDS}`;
const STRIDE = 'R:2 r:2 F:2 r:2';
const OFFBEATS = 'r:2 X:2 r:2 X:2';

export const PAIRS: Score = {
  beatsPerMinute: 128,
  bars: 32,
  swing: 0.59,
  roomSeconds: 0.9,
  parts: [
    {
      instrument: piano,
      notes: melody([FIRST, FIRST_AGAIN, SECOND, SECOND_AGAIN].join('|')),
      balance: 0,
      pan: 0.2,
      room: 0.3,
    },
    { instrument: piano, notes: fromBar(8, melody(FIRST_AGAIN, -12)), balance: -6, pan: 0.05, room: 0.3 },
    { instrument: harmonica, notes: fromBar(24, melody(SECOND_AGAIN, -12)), balance: -5, pan: -0.4, room: 0.3 },
    { instrument: piano, notes: accompany(CHORDS, OFFBEATS, 'E3'), balance: -5, pan: -0.2, room: 0.3, hold: 0.5 },
    { instrument: piano, notes: accompany(CHORDS, STRIDE, 'E2'), balance: -5, pan: -0.3, room: 0.2, hold: 0.8 },
    { instrument: bass, notes: fromBar(8, accompany(BAND_CHORDS, STRIDE, 'E1')), balance: -8, pan: 0, room: 0.03 },
    {
      instrument: banjo,
      notes: fromBar(8, accompany(BAND_CHORDS, 'r:2 X x r:2 X:2', 'C4')),
      balance: -13,
      pan: 0.6,
      room: 0.2,
      hold: 0.5,
    },
    { instrument: () => burst(0.16, 4800), notes: beat(32, 'x:2 X x x:2 X x'), balance: -20, pan: -0.45, room: 0.2 },
    {
      instrument: () => wood(1150, 0.06),
      notes: fromBar(16, beat(16, 'r:2 X r:2 x X r')),
      balance: -19,
      pan: 0.45,
      room: 0.3,
    },
  ],
};
