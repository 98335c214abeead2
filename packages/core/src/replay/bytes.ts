import { check } from '../check.ts';

const CHECKSUM_BYTES = 4;
const LENGTH_BYTES = 4;

export function checkBytes(name: string, bytes: unknown) {
  const isObject = typeof bytes === 'object' && bytes !== null;
  check(bytes instanceof Uint8Array, name, 'a Uint8Array', isObject ? bytes.constructor?.name : bytes);
}

/** FNV-1a. It finds accidents, not forgeries. */
function checksum(bytes: Iterable<number>): number[] {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return [0, 8, 16, 24].map((shift) => (hash >>> shift) & 255);
}

/** Adds whole numbers to `bytes`, small ones as one byte each. */
export function writeNumbers(numbers: readonly number[], bytes: number[]): number[] {
  for (const number of numbers) {
    // The first byte holds the sign and six bits, the others seven. The top bit says that more follow.
    let byte = (Math.abs(number) % 64) * 2 + Number(number < 0);
    for (let rest = Math.floor(Math.abs(number) / 64); rest > 0; rest = Math.floor(rest / 128)) {
      bytes.push(byte + 128);
      byte = rest % 128;
    }
    bytes.push(byte);
  }
  return bytes;
}

/** Packs whole numbers after a byte that names the format, and adds a checksum. */
export function packNumbers(format: number, numbers: readonly number[]): Uint8Array<ArrayBuffer> {
  const bytes = writeNumbers(numbers, [format]);
  return new Uint8Array(bytes.concat(checksum(bytes)));
}

type Parse<Parsed> = (take: (count: number) => number[], expect: (ok: boolean) => void, next: () => number) => Parsed;

/** Undoes `packNumbers`, and has `parse` take all the numbers. `what` names the data in errors. */
export function unpackNumbers<Parsed>(format: number, what: string, bytes: Uint8Array, parse: Parse<Parsed>): Parsed {
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  return readNumbers(what, body, (take, expect, next) => {
    // Past the format, which is below 128 and so is read as one number.
    next();
    expect(checksum(body).every((byte, index) => byte === bytes[body.length + index]));
    if (body[0] !== format) throw new Error(`The ${what} must have format ${format}, got ${body[0]}`);
    return parse(take, expect, next);
  });
}

/** As `unpackNumbers`, for what `writeNumbers` wrote. */
export function readNumbers<Parsed>(what: string, body: Uint8Array, parse: Parse<Parsed>): Parsed {
  let offset = 0;

  function expect(ok: boolean) {
    if (!ok) throw new Error(`The ${what} is damaged or incomplete`);
  }

  function next(): number {
    const first = body[offset++];
    let size = (first & 127) >> 1;
    for (let scale = 64; body[offset - 1] > 127; scale *= 128) size += (body[offset++] & 127) * scale;
    expect(offset <= body.length && Number.isSafeInteger(size));
    return first & 1 ? 0 - size : size;
  }

  const parsed = parse(
    (count) => {
      expect(count >= 0 && count <= body.length - offset);
      return Array.from({ length: count }, next);
    },
    expect,
    next,
  );
  expect(offset === body.length);
  return parsed;
}

/** Two lots of bytes as one. The first four say where the second starts. */
export function joinBytes(head: Uint8Array, tail: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(LENGTH_BYTES + head.length + tail.length);
  new DataView(bytes.buffer).setUint32(0, head.length);
  bytes.set(head, LENGTH_BYTES);
  bytes.set(tail, LENGTH_BYTES + head.length);
  return bytes;
}

/** Undoes `joinBytes`. Damage gives wrong parts, so each needs a checksum of its own. */
export function splitBytes(bytes: Uint8Array): [head: Uint8Array, tail: Uint8Array] {
  const end = LENGTH_BYTES + bytes.subarray(0, LENGTH_BYTES).reduce((length, byte) => length * 256 + byte, 0);
  return [bytes.subarray(LENGTH_BYTES, end), bytes.subarray(end)];
}

/** A text as numbers: its length, then its UTF-16 units. */
export const textToNumbers = (text: string) => [text.length, ...text.split('').map((letter) => letter.charCodeAt(0))];

/** Undoes `textToNumbers`. */
export const takeText = (take: (count: number) => number[]) =>
  take(take(1)[0]).reduce((text, code) => text + String.fromCharCode(code), '');

export const differences = (numbers: readonly number[]) =>
  numbers.map((number, index) => number - (numbers[index - 1] ?? 0));

export function runningSums(numbers: readonly number[]): number[] {
  let sum = 0;
  return numbers.map((number) => (sum += number));
}
