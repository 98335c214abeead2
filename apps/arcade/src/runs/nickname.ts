import { LIMITS, refusePast } from './limits.ts';
import { printable } from '../messages/printable.ts';

/** A family emoji takes eleven code units; endless accents on one letter would take more. */
const CODE_UNITS_EACH = 16;

/**
 * Unicode's rules in brief: a flag or any one sign, and then its marks, skin tones, tags, Hangul jamo, Thai and Lao
 * vowels, and whatever a joiner or a virama ties to it.
 */
const CHARACTER =
  /(?:\p{RI}{2}|.)(?:\u200d\p{ExtPict}|[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{Lo}|\p{M}|\p{Gr_Ext}|\p{EMod}|[\u0e33\u0eb3\u1160-\u11ff]|\u200d)*/gsu;

/** As a reader counts them. Firefox has had a segmenter only since version 125. */
export function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return text.match(CHARACTER) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** A name that is safe to show anywhere. Refuses one that is too long. */
export function cleanNickname(text: string): string {
  const name = text.trim();
  const isHuge = name.length > LIMITS.nickname * CODE_UNITS_EACH;
  refusePast(LIMITS.nickname, isHuge ? Infinity : charactersOf(name).length, 'limit.nickname');
  return printable(name.normalize());
}
