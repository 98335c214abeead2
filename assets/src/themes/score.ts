import { path } from '../synth/envelopes.ts';
import { overallLoudness } from '../synth/loudness.ts';
import { EIGHTHS_PER_BAR, type Instrument, type Note, toHertz } from '../synth/notation.ts';
import { reverberate } from '../synth/room.ts';
import { addInto, fromDecibels, level, shape, type Signal, toSamples } from '../synth/signal.ts';
import { random } from '../synth/sources.ts';

interface Part {
  instrument: Instrument;
  notes: Note[];
  /** How loud it is while it plays, in dB against the melody. */
  balance: number;
  /** From -1, left, to 1, right. */
  pan: number;
  /** How much of it goes to the reverb, from 0 to 1. */
  room: number;
  /** How long a note sounds, as a share of its written length. */
  hold?: number;
}

export interface Score {
  beatsPerMinute: number;
  bars: number;
  /** Where in the beat its second eighth falls: 0.5 is straight, 0.67 a full swing. */
  swing: number;
  roomSeconds: number;
  parts: Part[];
}

/** In LUFS: under all but the faintest effects. */
export const MUSIC_LOUDNESS = -22;
/** No player is a machine: each note comes a little late and a little soft. */
const LOOSENESS = { seconds: 0.007, force: 0.18 };
const USUAL_HOLD = 0.92;
/** Each note is synthesised this many times, and the takes are played in turn. */
const TAKES = 2;

/** Left and right of one pass. Whatever rings past the end is heard at the start. */
export function renderScore(score: Score): Signal[] {
  const length = toSamples(secondsAt(score, score.bars * EIGHTHS_PER_BAR));
  const sides = [new Float32Array(length), new Float32Array(length)];
  const send = new Float32Array(length);
  for (const part of score.parts) {
    const stem = renderPart(score, part, length);
    const gain = fromDecibels(part.balance - overallLoudness([stem]));
    const angle = ((part.pan + 1) * Math.PI) / 4;
    addInto(sides[0], stem, 0, gain * Math.cos(angle));
    addInto(sides[1], stem, 0, gain * Math.sin(angle));
    addInto(send, stem, 0, gain * part.room);
  }
  reverberate(send, score.roomSeconds).forEach((reflections, side) => addInto(sides[side], reflections));
  const gain = fromDecibels(MUSIC_LOUDNESS - overallLoudness(sides));
  return sides.map((side) => shape(side, gain));
}

function renderPart(score: Score, { instrument, notes, hold = USUAL_HOLD }: Part, length: number): Signal {
  const stem = new Float32Array(length);
  const takes = new Map<string, Signal>();
  notes.forEach((note, index) => {
    const start = secondsAt(score, note.start);
    const seconds = (secondsAt(score, note.start + note.length) - start) * hold;
    const key = `${note.pitch} ${seconds.toFixed(2)} ${index % TAKES}`;
    const take = takes.get(key) ?? level(1, instrument(toHertz(note.pitch), seconds));
    takes.set(key, take);
    addInto(stem, take, toSamples(start + random(0, LOOSENESS.seconds)), note.force * (1 - random(0, LOOSENESS.force)));
  });
  return stem;
}

export function secondsAt({ beatsPerMinute, swing }: Score, eighths: number): number {
  const beats = Math.floor(eighths / 2) + path([0, 0], [1, swing], [2, 1])(eighths % 2);
  return (beats * 60) / beatsPerMinute;
}
