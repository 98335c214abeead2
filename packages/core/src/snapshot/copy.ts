import { randomStreams, type Random } from '../math/random.ts';
import { ledgerFloors } from '../score/ledger.ts';

export const RECORD = 0;
export const LIST = 1;
export const SET = 2;
export const MAP = 3;
export const STREAM = 4;
export const LEDGER = 5;
/** Anything else with `save` and `restore`. */
export const SAVABLE = 6;
/** The first of the kinds that follow `TYPED_ARRAYS`. */
export const TYPED = 7;

export const TYPED_ARRAYS = [
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
];
export type TypedArray = InstanceType<(typeof TYPED_ARRAYS)[number]>;

export const DEEPEST = 100;

/**
 * An object, and what it held at one moment. Restoring refills that very object, so whatever refers to it stays good,
 * two fields that shared it share it again, and a constant is never written over with another.
 */
export interface Copy {
  kind: number;
  source: object;
  /** Only a record has them. */
  keys: readonly string[] | undefined;
  /** Each is a primitive or a `Copy`. A map's keys and values take turns. */
  values: unknown[];
}

type Savable = { save(): unknown; restore(saved: unknown): void };
/** Its path grows as it passes up through the callers, so that copying need not keep one. */
type CopyError = TypeError & { path?: string };

export const isCopy = (value: unknown): value is Copy => typeof value === 'object' && value !== null;

export const stepTo = (keys: Copy['keys'], index: number) => (keys ? `.${keys[index]}` : `[${index}]`);

function refuse(what: string): never {
  throw Object.assign(new TypeError(what), { path: '' });
}

function copyObject(source: object, depth: number): Copy {
  if (depth > DEEPEST) refuse(`contains itself, or is nested over ${DEEPEST} deep`);
  let kind = RECORD;
  let keys: string[] | undefined;
  let values: unknown[];
  if (Array.isArray(source)) {
    kind = LIST;
    values = source.slice();
  } else if (typeof (source as Savable).save === 'function' && 'restore' in source) {
    kind = randomStreams.has(source as Random) ? STREAM : ledgerFloors.has(source) ? LEDGER : SAVABLE;
    values = [(source as Savable).save()];
    if (kind === LEDGER) values.push(ledgerFloors.get(source));
  } else if ((Object.getPrototypeOf(source) ?? Object.prototype) === Object.prototype) {
    keys = Object.keys(source);
    values = Object.values(source);
  } else if (source instanceof Set || source instanceof Map) {
    kind = source instanceof Set ? SET : MAP;
    values = kind === SET ? [...source] : [...source].flat();
  } else {
    kind = TYPED + TYPED_ARRAYS.findIndex((Type) => source instanceof Type);
    if (kind < TYPED) refuse(`is an instance of ${source.constructor.name}`);
    return { kind, source, keys, values: Array.from(source as TypedArray) };
  }

  let index = 0;
  try {
    for (; index < values.length; index++) {
      const value = values[index];
      if (typeof value !== 'number') values[index] = copyValue(value, depth + 1);
    }
  } catch (error) {
    if (depth < 8 && (error as CopyError).path !== undefined)
      (error as CopyError).path = stepTo(keys, index) + (error as CopyError).path;
    throw error;
  }
  return { kind, source, keys, values };
}

function copyValue(value: unknown, depth: number): unknown {
  if (typeof value === 'object') return value && copyObject(value, depth);
  if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint')
    refuse(`is a ${typeof value}`);
  return value;
}

/** A primitive as it is, or a `Copy`. `name` and `entity` say where it stands, for errors. */
export function copy(value: unknown, name: string, entity?: number): unknown {
  try {
    return copyValue(value, 0);
  } catch (error) {
    const { path, message } = error as CopyError;
    if (path === undefined) throw error;
    throw new TypeError(`A snapshot cannot hold ${name}${entity ? `[${entity}]` : ''}${path}: it ${message}`);
  }
}

/** The start of a list that only grows. Its items are copied only for a hash, bytes or a difference. */
class Prefix implements Copy {
  kind = LIST;
  keys = undefined;
  source: unknown[];
  length: number;

  constructor(list: unknown[]) {
    this.source = list;
    this.length = list.length;
  }

  get values() {
    return copyObject(this.source.slice(0, this.length), 0).values;
  }
}

/** As `copy`, in constant time, for a list that only grows by items that never change. */
export const copyAppendOnly = (list: unknown): Copy => new Prefix(list as unknown[]);

/** It gives a new list, as cutting the old one short would spoil the other snapshots of it. */
export const refillAppendOnly = (copied: unknown): unknown[] =>
  copied instanceof Prefix ? copied.source.slice(0, copied.length) : [...(refill(copied) as unknown[])];

function refillRecord(record: Record<string, unknown>, keys: readonly string[], values: unknown[]) {
  let index = 0;
  let extra: string[] | undefined;
  for (const key in record) {
    if (extra || key !== keys[index]) (extra ??= []).push(key);
    else {
      const value = refill(values[index++]);
      if (!Object.is(record[key], value)) record[key] = value;
    }
  }
  // From the first key that differs, they are made again: their order is state too.
  if (extra) for (const key of extra.reverse()) delete record[key];
  for (; index < keys.length; index++) {
    // Not assigned, as a key may be `__proto__`.
    Object.defineProperty(record, keys[index], {
      value: refill(values[index]),
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
}

function refillList(list: unknown[], values: unknown[]) {
  if (list.length > values.length) list.length = values.length;
  for (let index = 0; index < values.length; index++) {
    const value = refill(values[index]);
    if (index === list.length || !Object.is(list[index], value)) list[index] = value;
  }
}

/** Undoes `copy`. It writes only what has changed, so frozen objects do no harm. */
export function refill(copied: unknown): unknown {
  if (typeof copied !== 'object' || copied === null) return copied;
  const { kind, source, keys, values } = copied as Copy;
  if (keys) refillRecord(source as Record<string, unknown>, keys, values);
  else if (kind === LIST) refillList(source as unknown[], values);
  else if (kind >= TYPED) (source as TypedArray).set(values as number[]);
  else if (kind >= STREAM) (source as Savable).restore(refill(values[0]));
  else {
    (source as Set<unknown>).clear();
    for (let index = 0; index < values.length;) {
      if (source instanceof Map) source.set(refill(values[index++]), refill(values[index++]));
      else (source as Set<unknown>).add(refill(values[index++]));
    }
  }
  return source;
}
