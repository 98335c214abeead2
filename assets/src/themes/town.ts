import { accompany, beat, fromBar, melody } from '../synth/notation.ts';
import { jingle, wood } from '../synth/percussion.ts';
import { bass, guitar } from '../synth/strings.ts';
import { choir, harmonica, whistle } from '../synth/winds.ts';
import type { Score } from './score.ts';

// A lope in G, at a horse's walk: a whistled verse, a harmonica's bridge, and the verse again with both.
const OPENING = 'D5:2 G5:3 A5 B5:2 | D6:5 B5 A5 G5 | E5:2 G5:3 A5 C6:2 | B5:6 r:2 | B5:2 E6:3 D6 B5:2';
const VERSE = `${OPENING} | A5:2 G5:3 E5 G5:2 | A5:3 B5 A5:2 E5:2 | A5:6 r:2`;
const LAST_VERSE = `${OPENING} | C6:2 G5:2 Eb5:2 G5:2 | B5:3 G5 A5:3 F#5 | G5:6 r:2`;
const BRIDGE = `E5:3 E5 E5 D5 C5:2 | G5:4 E5:2 r:2 | D5:3 D5 D5 B4 G4:2 | B4:2 D#5:2 F#5:3 r |
  G5:3 F#5 E5:2 B4:2 | C#5:2 E5:2 G5:3 E5 | E5:3 C5 A4:2 C5:2 | D5:6 r:2`;
const COUNTER = 'B4:8 | G4:4 B4:4 | C5:4 E5:4 | D5:4 r B4 A4 G4 | G4:8 | E4:4 Eb4:4 | D4:4 C5:4 | B4:6 r:2';

const VERSE_CHORDS = 'G | G | C | G | Em | C | A7 | D7';
const BRIDGE_CHORDS = 'C | C | G | B7 | Em | A7 | Am7 | D7';
const LAST_CHORDS = 'G | G | C | G | Em | C Cm | G D7 | G';
const CHORDS = [VERSE_CHORDS, BRIDGE_CHORDS, LAST_CHORDS].join('|');

export const TOWN: Score = {
  beatsPerMinute: 100,
  bars: 24,
  swing: 0.64,
  roomSeconds: 1.7,
  parts: [
    {
      instrument: whistle,
      notes: [...melody(VERSE), ...fromBar(16, melody(LAST_VERSE))],
      balance: 0,
      pan: 0.1,
      room: 0.4,
    },
    { instrument: harmonica, notes: fromBar(8, melody(BRIDGE)), balance: 0, pan: -0.15, room: 0.3 },
    { instrument: harmonica, notes: fromBar(16, melody(COUNTER)), balance: -8, pan: -0.4, room: 0.3 },
    { instrument: guitar, notes: accompany(CHORDS, 'r:2 X x r:2 X x', 'G3'), balance: -6, pan: -0.45, room: 0.2 },
    {
      instrument: guitar,
      notes: fromBar(8, accompany(`${BRIDGE_CHORDS} | ${LAST_CHORDS}`, '0 1 2 3 2 1 2 1', 'D4')),
      balance: -10,
      pan: 0.55,
      room: 0.3,
      hold: 2,
    },
    { instrument: choir, notes: fromBar(8, accompany(BRIDGE_CHORDS, 'X:8', 'C3')), balance: -12, pan: 0, room: 0.5 },
    { instrument: bass, notes: accompany(CHORDS, 'R:3 r F:3 F', 'E2'), balance: -4, pan: 0, room: 0.03 },
    { instrument: () => wood(760, 0.09), notes: beat(24, 'X r:3 X r:3'), balance: -17, pan: 0.35, room: 0.25 },
    { instrument: () => wood(560, 0.1), notes: beat(24, 'r x X x r x X x'), balance: -17, pan: 0.25, room: 0.25 },
    {
      instrument: () => jingle(0.07, 4, 5200),
      notes: fromBar(8, beat(16, 'r:6 X:2')),
      balance: -20,
      pan: -0.6,
      room: 0.2,
    },
  ],
};
