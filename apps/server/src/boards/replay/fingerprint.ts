import { createHash } from 'node:crypto';
import type { Trace } from '@sundown/arcade/headless';

/** Moves in a stretch: too many for two people to time alike. */
const STRETCH = 24;
const MARKS = 8;
/** A drive that has this many marks of another is a copy of it. */
export const MARKS_OF_A_COPY = 3;

const digest = (...parts: string[]) => createHash('sha256').update(parts.join(' ')).digest();

/**
 * The fingerprint knows the same drive. The marks know a changed one: they are the least hashes of all its stretches
 * (a MinHash), so two drives share about as many marks in eight as they share stretches.
 */
export function fingerprintOf(board: string, { path, moves }: Trace) {
  const stretches = moves.slice(STRETCH - 1).map((_, start) => moves.slice(start, start + STRETCH));
  const hashes = new Set(stretches.map((stretch) => digest(board, ...stretch).readUIntBE(0, 6)));
  return {
    fingerprint: digest(board, path).toString('base64url'),
    marks: [...hashes].sort((a, b) => a - b).slice(0, MARKS),
  };
}
