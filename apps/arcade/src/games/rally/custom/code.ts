import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { Refusal } from '../../refusal.ts';
import { drivingHash } from '../driving-hash.ts';
import { checkNumbers } from '../tracks/check/numbers.ts';
import { customKey, HEAD } from '../tracks/custom.ts';
import type { TrackPlan } from '../tracks/plan.ts';
import { refuseFaults } from './faults.ts';
import { fromNumbers, toNumbers, type Design } from './fields.ts';
import { tidyName } from './label.ts';
import { readNumbers, writeNumber } from './numerals.ts';

const FORMAT = 1;

/** Out of reach, so that no result depends on how the computer drives. A page works out the real ones to show. */
const NO_MEDALS = { gold: 1, silver: 2, bronze: 3 };

/** Every format keeps this start, so that damage is never taken for a newer release. */
const START = /^[1-9][\da-f]{11}/;

const checksumOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, HEAD.hash - HEAD.checksum);

/** Puts the format, the length and the checksum in front. */
export function seal(content: string, format = FORMAT): string {
  const start = format + (HEAD.hash + content.length).toString(16).padStart(HEAD.checksum - HEAD.length, '0');
  return start + checksumOf(start + content) + content;
}

/** The code at the start of a text, without whatever follows its stated length. Refuses one that is damaged. */
export function intactCode(message: string): string {
  const [text] = /^[a-z\d]*/i.exec(message)!;
  if (!START.test(text.padEnd(HEAD.hash, '1'))) throw new Refusal('track.badStart');
  const length = parseInt(text.slice(HEAD.length, HEAD.checksum), 16);
  if (text.length < HEAD.hash) throw new Refusal('link.cutShort');
  const [code, format] = [text.slice(0, length), Number(text[0])];
  const sealed = seal(code.slice(HEAD.hash), format);
  // A whole code whose length was changed still has the right checksum.
  if (code.length < length && !sealed.endsWith(code.slice(HEAD.checksum))) throw new Refusal('link.cutShort');
  if (sealed !== code) throw new Refusal('link.changed');
  if (format > FORMAT) throw new Refusal('data.tooNew', { subject: 'link', format });
  return code;
}

/** Refuses a design with a number out of range, or a list too long. */
function planOf(design: Design): TrackPlan {
  const plan = { ...design, key: '', revision: 1, medals: NO_MEDALS };
  refuseFaults(checkNumbers(plan));
  return { ...plan, key: customKey(drivingHash(plan)) };
}

/**
 * The one code of a design. Each number is rounded to its step. The road need not be fit to race on, so a draft has a
 * code too.
 */
export function encodeTrack(design: Design): string {
  const numbers = toNumbers({ ...planOf(design), name: tidyName(design.name ?? '') });
  return seal(drivingHash(planOf(fromNumbers(numbers))) + numbers.map(writeNumber).join(''));
}

/** The plan in a code. Its numbers are within their limits, but its road may have faults. */
export function decodeTrack(code: string): TrackPlan & { name: string } {
  const design = fromNumbers(readNumbers(intactCode(code).slice(HEAD.numbers)));
  const plan = { ...planOf(design), name: design.name };
  // This catches a false hash, anything left over, and any other way to spell the same track.
  if (encodeTrack(plan) !== code) throw new Refusal('track.noTrack');
  return plan;
}
