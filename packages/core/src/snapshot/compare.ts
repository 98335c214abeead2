// What makes two states equal: their values alone, and not the order of a record's keys or which objects are shared.
import { quote } from '../check.ts';
import { isCopy, stepTo, type Copy } from './copy.ts';

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The high and the low word of a double. Engines differ in the bits of NaN, so there is one for all. */
export function wordsOf(number: number): DataView {
  bits.setFloat64(0, number);
  if (Number.isNaN(number)) bits.setBigUint64(0, 0x7ff8_0000_0000_0000n);
  return bits;
}

/** The values that are neither numbers, strings nor objects. */
export const CONSTANTS: readonly unknown[] = [undefined, null, false, true];

/** Each round can be undone, so states that differ in one word never collide. */
function mix(hash: number, word: number): number {
  const spread = Math.imul(hash ^ word, 0x85eb_ca6b);
  const folded = Math.imul(spread ^ (spread >>> 15), 0xc2b2_ae35);
  return (folded ^ (folded >>> 13)) + 1;
}

/** Mixes a value into a hash. It finds accidents, not forgeries. */
function hashValue(hash: number, value: unknown): number {
  if (typeof value === 'number') return mix(mix(hash, wordsOf(value).getInt32(0)), bits.getInt32(4));
  if (typeof value === 'string') {
    for (let index = 0; index < value.length; index++) hash = mix(hash, value.charCodeAt(index));
    return mix(hash, ~value.length);
  }
  if (!isCopy(value)) return mix(hash, CONSTANTS.indexOf(value) + 1);
  const { kind, keys, values } = value;
  hash = mix(hash, kind + 8);
  if (!keys) return hashList(hash, values);
  let sum = 0;
  for (let index = 0; index < keys.length; index++)
    sum = (sum + hashValue(hashValue(0, keys[index]), values[index])) | 0;
  return mix(hash, sum);
}

export function hashList(hash: number, values: readonly unknown[]): number {
  for (let index = 0; index < values.length; index++) hash = hashValue(hash, values[index]);
  return mix(hash, values.length);
}

const KINDS = ['a record', 'a list', 'a set', 'a map', 'a random stream', 'a ledger', 'an object'];

function show(value: unknown): string {
  if (isCopy(value)) return KINDS[value.kind] ?? `a ${value.source.constructor.name}`;
  return Object.is(value, -0) ? '-0' : quote(value);
}

function recordDifference(path: string, first: Copy, second: Copy) {
  const [ours, theirs] = [first, second].map(
    ({ keys, values }) => new Map(keys!.map((key, index) => [key, values[index]])),
  );
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const found =
      ours.has(key) && theirs.has(key)
        ? difference(`${path}.${key}`, ours.get(key), theirs.get(key))
        : `${path}.${key}: ${[ours, theirs].map((record) => (record.has(key) ? show(record.get(key)) : 'missing')).join(' and ')}`;
    if (found) return found;
  }
}

/** The first place where two values differ, with both. */
export function difference(path: string, first: unknown, second: unknown): string | undefined {
  if (Object.is(first, second)) return undefined;
  if (!isCopy(first) || !isCopy(second) || first.kind !== second.kind)
    return `${path}: ${show(first)} and ${show(second)}`;
  if (first.keys) return recordDifference(path, first, second);
  return listDifference(path, first.values, second.values);
}

/** `ids` are the entities that the values belong to, if they do. */
export function listDifference(
  path: string,
  first: readonly unknown[],
  second: readonly unknown[],
  ids?: readonly number[],
) {
  for (let index = 0; index < Math.min(first.length, second.length); index++) {
    if (Object.is(first[index], second[index])) continue;
    const found = difference(path + stepTo(undefined, ids?.[index] ?? index), first[index], second[index]);
    if (found) return found;
  }
  return difference(`${path}.length`, first.length, second.length);
}
