import { decodeActions, encodeActions } from '@sundown/core';
import { deflateSync, Inflate } from 'fflate';
import { Refusal } from '../../games/refusal.ts';
import { checksum } from './checksum.ts';
import { refuseNewer } from '../validate.ts';
import { DICTIONARY } from './dictionary.ts';
import { parseJson } from './json.ts';
import { LIMITS, refusePast } from '../limits.ts';
import { readRun, type PlayerRun } from '../run.ts';

// A packed run is base64url of: format (1 byte), whole length (4), checksum of the body (4), body.
// The body is deflated: the run's JSON less its actions, a line break, the core's action bytes.
const FORMAT = 1;
const HEAD_BYTES = 9;
const LINE_BREAK = 10;
/** Deflate packs at best 1,032 to 1, so no slice of this size unpacks to much more than a megabyte. */
const SLICE_BYTES = 1024;

const charactersFor = (bytes: number) => Math.ceil((bytes * 4) / 3);

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

function inflate(body: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary: DICTIONARY }, (part) => {
    refusePast(LIMITS.unpacked, (size += part.length), 'limit.unpacked');
    parts.push(part);
  });
  for (let start = 0; start < body.length; start += SLICE_BYTES) {
    stream.push(body.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= body.length);
  }
  return join(parts);
}

export function packBytes(content: Uint8Array): string {
  const body = deflateSync(content, { level: 9, dictionary: DICTIONARY });
  const head = new DataView(new ArrayBuffer(HEAD_BYTES));
  head.setUint8(0, FORMAT);
  head.setUint32(1, HEAD_BYTES + body.length);
  head.setUint32(5, checksum(body));
  return toBase64Url(join([new Uint8Array(head.buffer), body]));
}

/** The characters that state a packed run's length and checksum, and so tell it from any other. */
export const HEAD_CHARACTERS = charactersFor(HEAD_BYTES);

const headOf = (text: string) => new DataView(fromBase64Url(text.slice(0, HEAD_CHARACTERS)).buffer);

/** How many characters the packed run at the start of `text` has. Undefined if it does not begin as one. */
export function statedLength(text: string): number | undefined {
  if (text.length < HEAD_CHARACTERS) return HEAD_CHARACTERS;
  const head = headOf(text);
  const [format, bytes] = [head.getUint8(0), head.getUint32(1)];
  // Formats count up from 1, so a high number means damage, not a newer release.
  return format > 0 && format < 8 && bytes > HEAD_BYTES && bytes <= LIMITS.unpacked ? charactersFor(bytes) : undefined;
}

/** The body, still deflated. Ignores whatever follows the stated length, such as a bracket or the rest of a message. */
export function checkedBody(message: string): Uint8Array {
  const [text] = /^[\w-]*/.exec(message)!;
  const length = statedLength(text);
  if (!length) throw new Refusal('link.badStart');
  if (text.length < length) throw new Refusal('link.cutShort');
  const head = headOf(text);
  refuseNewer(head.getUint8(0), FORMAT, 'link');
  const body = fromBase64Url(text.slice(0, length)).subarray(HEAD_BYTES);
  if (checksum(body) !== head.getUint32(5)) throw new Refusal('link.changed');
  return body;
}

export function packRun({ actions, ...heading }: PlayerRun): string {
  return packBytes(join([new TextEncoder().encode(`${JSON.stringify(heading)}\n`), encodeActions(actions)]));
}

export function unpackRun(text: string): PlayerRun {
  try {
    const content = inflate(checkedBody(text));
    const split = content.indexOf(LINE_BREAK);
    const heading = parseJson(new TextDecoder().decode(content.subarray(0, split)), 'link', LIMITS.heading);
    return readRun(heading, () => decodeActions(content.subarray(split + 1)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('link.noRun');
  }
}
