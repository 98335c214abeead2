// What can be read of a track's code without unpacking it. The lobby loads this much.
import { printable } from '../../../messages/printable.ts';
import type { TrackLabel } from '../../custom-tracks.ts';
import { HEAD, isTrackCode, keyOf } from '../tracks/custom.ts';
import { readNumbers } from './numerals.ts';

/** In code points. */
export const LONGEST_NAME = 32;

const LAST_CODE_POINT = 0x10ffff;

/** A name as a code holds it: on one line, and cut to length. */
export const tidyName = (name: string) =>
  Array.from(printable(name.replace(/\s+/g, ' ').trim()))
    .slice(0, LONGEST_NAME)
    .join('')
    .trim();

export const spell = (codePoints: readonly number[]) =>
  codePoints.map((point) => String.fromCodePoint(point >= 0 && point <= LAST_CODE_POINT ? point : 0)).join('');

/** The name is the first thing after the head. It is safe to show, whatever the code holds. */
export function labelOf(track: string): TrackLabel | undefined {
  if (!isTrackCode(track)) return undefined;
  const [length = 0, ...rest] = readNumbers(track.slice(HEAD.numbers));
  return { key: keyOf(track), name: tidyName(spell(rest.slice(0, length))) };
}
