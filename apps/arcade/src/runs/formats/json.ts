import { excerpt, Refusal, type Subject } from '../../games/refusal.ts';
import { measureJson, type JsonSize } from './json-size.ts';
import { LIMITS, refusePast } from '../limits.ts';
import { printable } from '../../messages/printable.ts';

/** Text from a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = first === 0xff || second === 0;
  const isBig = first === 0xfe || first === 0;
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Lines that are no part of it: a chat's code fences, and comments. No JSON string can span lines, so none is touched. */
const COMMENT = /(?<=^|\n)[ \t]*(?:```\w*|\/\/[^\n]*)/g;

export const withoutComments = (text: string) => text.replace(COMMENT, '').trim();

/** Told by its keys, so that one which is damaged is still refused as a track. */
export const isTrackJson = (text: string) =>
  withoutComments(text).startsWith('{') &&
  /"(?:corners|shoulder)"\s*:/.test(text) &&
  !/"(?:rulesVersion|epoch)"/.test(text);

/** JSON that is larger than `most` is refused before it takes up any memory. */
export function parseJson(text: string, subject: Subject, most: JsonSize = { values: LIMITS.profileValues }): object {
  const json = withoutComments(text);
  if (!json) throw new Refusal('json.empty', { subject });
  if (!json.startsWith('{')) {
    const [firstLine] = json.split(/\r?\n/, 1);
    throw new Refusal('json.foreign', { subject, start: excerpt(firstLine) });
  }
  const { isUnclosed, ...size } = measureJson(json, most.actions !== undefined);
  for (const unit of ['values', 'letters', 'actions'] as const)
    refusePast(most[unit] ?? Infinity, size[unit], `limit.json.${unit}`, { subject });
  try {
    return JSON.parse(json) as object;
  } catch (error) {
    if (isUnclosed) throw new Refusal('json.cutShort', { subject });
    // Each engine says where, in its own way.
    const syntaxError = printable((error as SyntaxError).message.replace(/\s+/g, ' '));
    throw new Refusal('json.malformed', { subject, syntaxError });
  }
}
