import { after, mix, power, type Signal } from './signal.ts';

export type Instrument = (hertz: number, seconds: number) => Signal;

/** Times are in eighth notes. Pitch is a MIDI number, and force runs from 0 to 1. */
export interface Note {
  start: number;
  length: number;
  pitch: number;
  force: number;
}

export const EIGHTHS_PER_BAR = 8;

const STEPS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11, '#': 1, b: -1, '': 0 };
const CHORDS: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  dim: [0, 3, 6, 9],
};
/** Eighths between one string of a strum and the next. */
const STRUM = 0.03;

export function toHertz(pitch: number | string): number {
  return 440 * power(2, ((typeof pitch === 'string' ? readPitch(pitch) : pitch) - 69) / 12);
}

/** Reads `G4:3 C5+E5 r:4 | …`: a note, a chord or a rest, then its eighths if they are not one. */
export function melody(text: string, semitones = 0): Note[] {
  return readSteps(text).flatMap(({ symbol, start, length }) =>
    symbol.split('+').map((name) => ({ start, length, pitch: readPitch(name) + semitones, force: 1 })),
  );
}

/**
 * Plays a one-bar pattern over chords such as `G | C D7`, voiced upwards from `lowest`. In a pattern, `R` is the root,
 * `F` the fifth, `X` a strum, `x` a light one, and a digit is that note of the voicing, from 0.
 */
export function accompany(chords: string, pattern: string, lowest: string): Note[] {
  const floor = readPitch(lowest);
  return chords.split('|').flatMap((bar, barIndex) => {
    const names = bar.trim().split(/\s+/);
    return readSteps(pattern).flatMap(({ symbol, start, length }) => {
      const tones = readChord(names[Math.floor((start / EIGHTHS_PER_BAR) * names.length)]);
      const pitches = tones.map((tone) => floor + ((tone - (floor % 12) + 12) % 12));
      return pick(symbol, pitches).map((pitch, string) => ({
        start: barIndex * EIGHTHS_PER_BAR + start + string * STRUM,
        length,
        pitch,
        force: symbol === 'x' ? 0.55 : 1,
      }));
    });
  });
}

/** Repeats a one-bar drum pattern, in which `X` is hard and `x` is soft. */
export function beat(bars: number, pattern: string): Note[] {
  return readSteps(Array(bars).fill(pattern).join('|')).map(({ symbol, start, length }) => ({
    start,
    length,
    pitch: 0,
    force: symbol === 'X' ? 1 : 0.45,
  }));
}

/** Bars count from 0. */
export function fromBar(bar: number, notes: Note[]): Note[] {
  return notes.map((note) => ({ ...note, start: note.start + bar * EIGHTHS_PER_BAR }));
}

/** A few notes for an effect. Given `ringSeconds`, each rings that long, over the next. */
export function phrase(instrument: Instrument, eighthSeconds: number, text: string, ringSeconds?: number): Signal {
  return mix(
    ...melody(text).map(({ start, length, pitch }) =>
      after(start * eighthSeconds, instrument(toHertz(pitch), ringSeconds ?? length * eighthSeconds * 0.85)),
    ),
  );
}

function pick(symbol: string, pitches: number[]): number[] {
  const voicing = [...pitches, ...pitches.map((pitch) => pitch + 12)].sort((low, high) => low - high);
  if (symbol === 'R') return [pitches[0]];
  if (symbol === 'F') return [pitches[2]];
  if (symbol === 'X' || symbol === 'x') return voicing.slice(0, 4);
  if (/^[0-5]$/.test(symbol)) return [voicing[Number(symbol)]];
  throw new Error(`"${symbol}" means nothing in a pattern`);
}

function readSteps(text: string): { symbol: string; start: number; length: number }[] {
  const bars = text.split('|');
  let end = 0;
  const steps = bars.flatMap((bar, barIndex) => {
    const inBar = bar
      .trim()
      .split(/\s+/)
      .map((word) => {
        const [symbol, eighths = '1'] = word.split(':');
        const step = { symbol, start: end, length: Number(eighths) };
        end += step.length;
        return step;
      });
    if (bars.length > 1 && end !== (barIndex + 1) * EIGHTHS_PER_BAR) {
      throw new Error(`The bar "${bar.trim()}" is not ${EIGHTHS_PER_BAR} eighths long`);
    }
    return inBar;
  });
  return steps.filter((step) => step.symbol !== 'r');
}

function readPitch(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note`);
  return STEPS[match[1]] + STEPS[match[2]] + 12 * (Number(match[3]) + 1);
}

function readChord(name: string): number[] {
  const match = /^([A-G])([#b]?)(m7|m|7|dim|)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a chord`);
  return CHORDS[match[3]].map((step) => STEPS[match[1]] + STEPS[match[2]] + step + 12);
}
