import { LIMITS, refusePast } from './limits.ts';

/** Control characters, line breaks, and the marks that turn the text after them around. Joiners stay: scripts need them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
/** A family emoji takes eleven code units; endless accents on one letter would take more. */
const CODE_UNITS_EACH = 16;

export const printable = (text: string) => text.replace(UNPRINTABLE, '\ufffd');

/** A name that is safe to show anywhere. Refuses one that is too long. */
export function cleanNickname(text: string): string {
  const name = text.trim();
  const isHuge = name.length > LIMITS.nickname * CODE_UNITS_EACH;
  refusePast(
    LIMITS.nickname,
    isHuge ? Infinity : [...new Intl.Segmenter().segment(name)].length,
    'The nickname',
    'characters',
  );
  return printable(name.normalize());
}
