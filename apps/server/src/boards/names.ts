import { charactersOf, LIMITS } from '@sundown/arcade/headless';
import { Refused } from '../http/refusal.ts';
import { isRude } from './rude.ts';

/** Controls, marks of direction and blanks. Scripts and emoji need the joiners, variation selectors and tags. */
const UNSEEN = /(?![\u200c\u200d\p{VS}\u{e0020}-\u{e007f}])[\p{Cc}\p{Cs}\p{Co}\p{DI}\u2800\ufff9-\ufffd]/gu;
/** No script needs more on one letter, and more would climb out of the line. */
const PILED_MARKS = /((?:[\p{Mn}\p{Me}]\p{Cf}*){4})[\p{Mn}\p{Me}\p{Cf}]+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** A family emoji takes eleven. */
const CODE_UNITS_EACH = 16;

/** Gives a name that is safe to show anywhere as text, or throws `Refused`. */
export function readName(text: string, longest = LIMITS.nickname): string {
  const seen = text.replace(/\s/g, ' ').replace(UNSEEN, '').normalize();
  const name = seen.replace(PILED_MARKS, '$1').replace(/ +/g, ' ').trim();
  if (!VISIBLE.test(name)) throw new Refused('nameEmpty');
  if (name.length > CODE_UNITS_EACH * longest || charactersOf(name).length > longest)
    throw new Refused('nameTooLong', { message: `A name has at most ${longest} characters.` });
  if (isRude(name)) throw new Refused('nameNotAllowed');
  return name;
}
