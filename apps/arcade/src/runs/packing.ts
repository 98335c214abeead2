import { decodeActions, encodeActions } from '@sundown/core';
import { deflateSync, Inflate } from 'fflate';
import { Refusal } from '../games/refusal.ts';
import { checksum } from './checksum.ts';
import { refuseNewer } from './conform.ts';
import { DICTIONARY } from './dictionary.ts';
import { parseJson } from './json.ts';
import { LIMITS, refusePast } from './limits.ts';
import { readRun, type SignedRun } from './run.ts';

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
    refusePast(LIMITS.unpacked, (size += part.length), 'The unpacked run', 'bytes');
    parts.push(part);
  });
  for (let start = 0; start < body.length; start += SLICE_BYTES) {
    stream.push(body.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= body.length);
  }
  return join(parts);
}

export function seal(content: Uint8Array): string {
  const body = deflateSync(content, { level: 9, dictionary: DICTIONARY });
  const head = new DataView(new ArrayBuffer(HEAD_BYTES));
  head.setUint8(0, FORMAT);
  head.setUint32(1, HEAD_BYTES + body.length);
  head.setUint32(5, checksum(body));
  return toBase64Url(join([new Uint8Array(head.buffer), body]));
}

/** Ignores whatever follows the stated length, such as a bracket or the rest of a message. */
function unseal(message: string): Uint8Array {
  const [text] = /^[\w-]*/.exec(message)!;
  const take = (bytes: number) => {
    if (text.length < charactersFor(bytes))
      throw new Refusal('The link is incomplete: it was cut short. Ask for it again, or for the file.');
    return fromBase64Url(text.slice(0, charactersFor(bytes)));
  };
  const head = new DataView(take(HEAD_BYTES).buffer);
  // Formats count up from 1, so a wild number is damage and not the future.
  const isPlausible = head.getUint8(0) > 0 && head.getUint8(0) < 8 && head.getUint32(1) <= LIMITS.unpacked;
  if (!isPlausible) throw new Refusal('The link is damaged: it does not begin as a run does.');
  refuseNewer(head.getUint8(0), FORMAT, 'The link');
  const body = take(head.getUint32(1)).subarray(HEAD_BYTES);
  if (checksum(body) !== head.getUint32(5))
    throw new Refusal('The link is damaged: some of its characters were changed.');
  return inflate(body);
}

export function packRun({ actions, ...heading }: SignedRun): string {
  return seal(join([new TextEncoder().encode(`${JSON.stringify(heading)}\n`), encodeActions(actions)]));
}

export function unpackRun(text: string): SignedRun {
  try {
    const content = unseal(text);
    const split = content.indexOf(LINE_BREAK);
    const heading = parseJson(new TextDecoder().decode(content.subarray(0, split)), 'The link');
    return readRun(heading, () => decodeActions(content.subarray(split + 1)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('The link is damaged: it does not unpack to a run.');
  }
}
