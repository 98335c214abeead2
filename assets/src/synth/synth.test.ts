import { describe, expect, test } from 'vitest';
import { between, strengthAt, strongestOf } from '../testing/pitch.ts';
import { highpass, lowpass } from './filters.ts';
import { loudestMoment, overallLoudness } from './loudness.ts';
import { accompany, melody, toHertz } from './notation.ts';
import { chime } from './percussion.ts';
import { after, peakOf, shape, wrap } from './signal.ts';
import { ring, saw, sine } from './sources.ts';
import { banjo, bass, guitar, piano, twang } from './strings.ts';
import { choir, harmonica, trumpet, whistle } from './winds.ts';

test.each(Object.entries({ banjo, bass, guitar, piano, twang, choir, harmonica, trumpet, whistle, chime }))(
  'the %s plays within 10 cents of its note',
  (_name, instrument) => {
    const note = between(instrument(440, 0.6), 0.08, 0.3);
    const candidates = Array.from({ length: 49 }, (_, step) => 440 * 2 ** (((step - 24) * 5) / 1200));
    expect(Math.abs(1200 * Math.log2(strongestOf(note, candidates) / 440))).toBeLessThan(10.5);
  },
);

test('loudness agrees with the standard: a full-scale 997 Hz sine is -3.01 LUFS, and rests do not count', () => {
  expect(loudestMoment([sine(1, 997)])).toBeCloseTo(-3.01, 1);
  expect(overallLoudness([after(5, shape(sine(5, 997), 0.1))])).toBeCloseTo(-23.01, 0);
});

test('a mode falls by 60 dB in its time', () => {
  expect(peakOf(between(ring([[1000, 1, 0.5]], 1), 0.5, 0.51))).toBeCloseTo(0.001, 4);
});

test('filters are 3 dB down at their cutoff', () => {
  for (const filter of [lowpass, highpass]) {
    expect(peakOf(between(filter(sine(0.2, 1000), 1000), 0.1, 0.2))).toBeCloseTo(Math.SQRT1_2, 2);
  }
});

test('the overtones of a high saw do not fold back', () => {
  // The 22nd harmonic of 2100 Hz would fold to 1800 Hz, at 1/22 of the fundamental.
  const wave = saw(0.2, 2100);
  expect(strengthAt(wave, 1800) / strengthAt(wave, 2100)).toBeLessThan(0.001);
});

test('a tail wraps round to the start of its loop', () => {
  expect([...wrap(Float32Array.of(1, 2, 3, 4, 5), 3 / 48_000)]).toEqual([5, 7, 3]);
});

describe('notation', () => {
  test('reads notes, chords, lengths and rests', () => {
    const notes = melody('A4:3 r C#5+Eb5:4 | C4:8').map(({ start, length, pitch }) => [start, length, pitch]);
    expect(notes).toEqual([
      [0, 3, 69],
      [4, 4, 73],
      [4, 4, 75],
      [8, 8, 60],
    ]);
    expect(toHertz('A3')).toBeCloseTo(220);
  });

  test('follows a change of chord inside a bar', () => {
    const pitches = (notes) => notes.map((note) => note.pitch);
    expect(pitches(accompany('C G7', 'R:2 F:2 R:2 F:2', 'E2'))).toEqual(pitches(melody('C3 G2 G2 D3')));
    expect(pitches(accompany('Bbm', 'X:8', 'C4'))).toEqual(pitches(melody('Db4 F4 Bb4 Db5')));
  });

  test('names what is miswritten', () => {
    expect(() => melody('C4:8 | D4:7')).toThrow('The bar "D4:7" is not 8 eighths long');
    expect(() => melody('H4')).toThrow('"H4" is not a note');
    expect(() => accompany('Csus', 'R', 'C2')).toThrow('"Csus" is not a chord');
    expect(() => accompany('C', 'Q', 'C2')).toThrow('"Q" means nothing in a pattern');
  });
});
