import { accompany, beat, fromBar, melody } from '../synth/notation.ts';
import { cymbal, snare, thump } from '../synth/percussion.ts';
import { banjo, bass, guitar, twang } from '../synth/strings.ts';
import { harmonica, trumpet } from '../synth/winds.ts';
import type { Score } from './score.ts';

// A chase in E minor over a banjo roll and a train beat. It breaks into G major when the trumpets come in.
const RIFF = `E4:2 E4 G4 B4:3 A4 | B4 A4 G4 A4 E4:4 | G4:2 G4 B4 D5:3 B4 | A4 B4 A4 F#4 D4:4 |
  E4:2 E4 G4 B4:2 E5:2 | E5:3 D5 C5:2 G4:2`;
const QUESTION = `${RIFF} | F#4:2 A4:2 B4 A4 G4 A4 | B4:6 r:2`;
const REPLY = `${RIFF} | B4 A4 G4:2 F#4:2 D#4:2 | E4:6 r:2`;
const CHORUS = `G4:2 C5:2 E5:4 | D5:3 B4 G4:4 | A4:2 D5:2 F#5:3 E5 | D5:6 r:2 |
  G4:2 C5:2 E5:2 G5:2 | G5:3 D5 B4:4 | C#5:2 E5:2 A5:2 G5:2 | F#5:6 r:2`;
const SECOND_TRUMPET = `E4:2 G4:2 C5:4 | B4:3 G4 D4:4 | F#4:2 A4:2 D5:3 C5 | B4:6 r:2 |
  E4:2 G4:2 C5:2 E5:2 | D5:3 B4 G4:4 | A4:2 C#5:2 E5:2 E5:2 | D#5:6 r:2`;

const RIFF_CHORDS = 'Em | Em | G | D | Em | C | B7';
const CHORUS_CHORDS = 'C | G | D | G | C | G | A7';
const CHORDS = `${RIFF_CHORDS} | B7 | ${RIFF_CHORDS} | Em | ${CHORUS_CHORDS} | D | ${CHORUS_CHORDS} | B7`;
const ROLL = '0:0.5 1:0.5 3:0.5 0:0.5 2:0.5 3:0.5 1:0.5 3:0.5';
const TRAIN = 'x:0.5 x:0.5 X:0.5 x:0.5 x:0.5 x:0.5 X:0.5 x:0.5';
const FILL = 'x:0.5 x:0.5 X:0.5 x:0.5 X:0.5 X:0.5 X:0.5 X:0.5';
const SECTIONS = [0, 8, 16, 24];

export const RALLY: Score = {
  beatsPerMinute: 144,
  bars: 32,
  swing: 0.5,
  roomSeconds: 1.1,
  parts: [
    { instrument: twang, notes: melody(`${QUESTION} | ${REPLY}`, -12), balance: -0.5, pan: -0.1, room: 0.25 },
    { instrument: harmonica, notes: fromBar(8, melody(REPLY)), balance: -2, pan: 0.2, room: 0.25 },
    { instrument: trumpet, notes: fromBar(16, melody(`${CHORUS} | ${CHORUS}`)), balance: 0, pan: 0.15, room: 0.35 },
    { instrument: trumpet, notes: fromBar(24, melody(SECOND_TRUMPET)), balance: -4, pan: -0.35, room: 0.35 },
    {
      instrument: banjo,
      notes: accompany(CHORDS, `${ROLL} ${ROLL}`, 'D4'),
      balance: -6.5,
      pan: 0.5,
      room: 0.15,
      hold: 2,
    },
    {
      instrument: guitar,
      notes: accompany(CHORDS, 'r X r X r X r X', 'G3'),
      balance: -9,
      pan: -0.55,
      room: 0.1,
      hold: 0.5,
    },
    { instrument: bass, notes: accompany(CHORDS, 'R:2 F:2 R:2 F:2', 'D2'), balance: -3.5, pan: 0, room: 0, hold: 0.7 },
    { instrument: () => thump(58, 0.2), notes: beat(32, 'X:2 X:2 X:2 X:2'), balance: -9, pan: 0, room: 0.03 },
    {
      instrument: () => snare(0.11),
      notes: SECTIONS.flatMap((bar) => [
        ...fromBar(bar, beat(7, `${TRAIN} ${TRAIN}`)),
        ...fromBar(bar + 7, beat(1, `${TRAIN} ${FILL}`)),
      ]),
      balance: -12,
      pan: -0.15,
      room: 0.15,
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
