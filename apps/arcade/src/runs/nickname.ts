import { LIMITS, refusePast } from './limits.ts';
import { printable } from './printable.ts';

/** A family emoji takes eleven code units; endless accents on one letter would take more. */
const CODE_UNITS_EACH = 16;

/** As a reader counts them. */
export const charactersOf = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** A name that is safe to show anywhere. Refuses one that is too long. */
export function cleanNickname(text: string): string {
  const name = text.trim();
  const isHuge = name.length > LIMITS.nickname * CODE_UNITS_EACH;
  refusePast(LIMITS.nickname, isHuge ? Infinity : charactersOf(name).length, 'The nickname', 'characters');
  return printable(name.normalize());
}
