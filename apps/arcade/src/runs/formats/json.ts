import { quote, Refusal } from '../../games/refusal.ts';
import { surveyJson, type JsonSize } from './json-size.ts';
import { LIMITS, refusePast } from '../limits.ts';
import { printable } from '../printable.ts';

/** Text from a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = first === 0xff || second === 0;
  const isBig = first === 0xfe || first === 0;
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Lines that are no part of it: a chat's code fences, and comments. No JSON string can span lines, so none is touched. */
const ASIDE = /(?<=^|\n)[ \t]*(?:```\w*|\/\/[^\n]*)/g;

export const withoutAsides = (text: string) => text.replace(ASIDE, '').trim();

/** `what` begins a sentence: `The file`. What is past the `most` is refused before it takes up any memory. */
export function parseJson(text: string, what: string, most: JsonSize = { values: LIMITS.profileValues }): object {
  const json = withoutAsides(text);
  if (!json) throw new Refusal(`${what} is empty.`);
  if (!json.startsWith('{')) {
    const [firstLine] = json.split(/\r?\n/, 1);
    throw new Refusal(`${what} is not from Sundown Arcade: it begins with ${quote(firstLine)}, not with “{”.`);
  }
  const { isOpen, ...size } = surveyJson(json, most.actions !== undefined);
  for (const unit of ['values', 'letters', 'actions'] as const)
    refusePast(most[unit] ?? Infinity, size[unit], what, unit);
  try {
    return JSON.parse(json) as object;
  } catch (error) {
    if (isOpen) throw new Refusal(`${what} is incomplete: it was cut short.`);
    // Each engine says where, in its own way.
    const cause = printable((error as SyntaxError).message.replace(/\s+/g, ' '));
    throw new Refusal(`${what} is damaged: it is not JSON (${cause}).`);
  }
}
