import { quote, Refusal } from '../games/refusal.ts';
import { printable } from './printable.ts';

/** Text from a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = first === 0xff || second === 0;
  const isBig = first === 0xfe || first === 0;
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes);
}

function hasOpenBrace(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString) depth += Number(character === '{') - Number(character === '}');
  }
  return depth > 0;
}

/** Lines that are no part of it: a chat's code fences, and comments. No JSON string can span lines, so none is touched. */
const ASIDE = /(?<=^|\n)[ \t]*(?:```\w*|\/\/[^\n]*)/g;

/** `what` begins a sentence: `The file`. */
export function parseJson(text: string, what: string): object {
  const json = text.replace(ASIDE, '').trim();
  if (!json) throw new Refusal(`${what} is empty.`);
  if (!json.startsWith('{')) {
    const [firstLine] = json.split(/\r?\n/, 1);
    throw new Refusal(`${what} is not from Sundown Arcade: it begins with ${quote(firstLine)}, not with “{”.`);
  }
  try {
    return JSON.parse(json) as object;
  } catch (error) {
    if (hasOpenBrace(json)) throw new Refusal(`${what} is incomplete: it was cut short.`);
    // Each engine says where, in its own way.
    const cause = printable((error as SyntaxError).message.replace(/\s+/g, ' '));
    throw new Refusal(`${what} is damaged: it is not JSON (${cause}).`);
  }
}
