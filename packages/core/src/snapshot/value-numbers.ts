// Values as whole numbers, which `packNumbers` makes into bytes. An even number is twice an integer. An odd one holds a tag and an amount.
import { createRandom } from '../math/random.ts';
import { createLedger } from '../score/ledger.ts';
import { CONSTANTS, wordsOf } from './compare.ts';
import {
  DEEPEST,
  isCopy,
  LEDGER,
  LIST,
  MAP,
  RECORD,
  SAVABLE,
  SET,
  STREAM,
  TYPED,
  TYPED_ARRAYS,
  type Copy,
} from './copy.ts';
import type { Layout } from './layout.ts';

const TAGS = 8;
/** The amount indexes `CONSTANTS`. */
const CONSTANT = 0;
/** The same number as the last. */
const AGAIN = 1;
/** The amount is a double's sign and exponent. Its fraction follows. */
const DOUBLE = 2;
/** The amount is its length. Its UTF-16 units follow. */
const TEXT = 3;
const EARLIER_TEXT = 4;
/** The amount is its kind. Its path if it has a home, its keys or length, and its values follow. */
const OBJECT = 5;
const EARLIER_OBJECT = 6;

const HIGH_FRACTION = 0x10_0000;
/** Turns the exponents of everyday numbers into small amounts. */
const EXPONENT_SHIFT = 1040;
/** Objects that hold each other twice over could stand for more values than any machine can visit. */
const MOST_SHARED_VALUES = 30_000_000;

export function createWriter(numbers: number[], { homes }: Layout) {
  const texts = new Map<string, number>();
  const objects = new Map<object, number>();
  let last = 0;
  const tag = (type: number, amount = 0) => numbers.push((amount * TAGS + type) * 2 + 1);

  function writeNumber(value: number) {
    if (Object.is(value, last)) tag(AGAIN);
    else if (Object.is(value, value | 0)) numbers.push(value * 2);
    else {
      const words = wordsOf(value);
      const [high, low] = [words.getUint32(0), words.getUint32(4)];
      tag(DOUBLE, (((high >>> 20) + EXPONENT_SHIFT) & 2047) * 2 + (high >>> 31));
      // In this order, the zeros that end a short fraction or a float32 lead, and take no bytes.
      numbers.push((((low << 3) | (low >>> 29)) >>> 0) * HIGH_FRACTION + (high % HIGH_FRACTION));
    }
    last = value;
  }

  function writeText(text: string) {
    if (texts.has(text)) return tag(EARLIER_TEXT, texts.get(text));
    texts.set(text, texts.size);
    tag(TEXT, text.length);
    // Centred, so that ASCII takes a byte a letter.
    for (let index = 0; index < text.length; index++) numbers.push(text.charCodeAt(index) - 64);
  }

  function writeObject({ kind, source, keys, values }: Copy) {
    if (objects.has(source)) return tag(EARLIER_OBJECT, objects.get(source));
    if (kind === SAVABLE && !homes.has(source)) {
      throw new TypeError('An object with save() and restore() can be encoded only if it was in state from the start');
    }
    tag(OBJECT, kind);
    write(homes.get(source));
    if (keys) writeText(JSON.stringify(keys));
    else numbers.push(values.length);
    for (const value of values) write(value);
    objects.set(source, objects.size);
  }

  function write(value: unknown) {
    if (typeof value === 'number') writeNumber(value);
    else if (typeof value === 'string') writeText(value);
    else if (isCopy(value)) writeObject(value);
    else tag(CONSTANT, CONSTANTS.indexOf(value));
  }

  return write;
}

function makeSource(kind: number, values: unknown[]): object | undefined {
  if (kind === RECORD) return {};
  if (kind === LIST) return [];
  if (kind === SET) return new Set();
  if (kind === MAP) return new Map();
  if (kind === STREAM) return createRandom(0);
  if (kind === LEDGER && isCopy(values[0]) && values[0].keys?.[0] === 'lines' && isCopy(values[0].values[0])) {
    return createLedger({ lines: values[0].values[0].keys!, floor: values[1] as number });
  }
  return TYPED_ARRAYS[kind - TYPED] && new TYPED_ARRAYS[kind - TYPED](values.length);
}

/** `next` throws at the end. So a length is believed only as far as there are numbers left. */
export function createReader(next: () => number, expect: (ok: boolean) => void, { homesByPath }: Layout) {
  const texts: string[] = [];
  const keyLists = new Map<unknown, string[]>();
  const objects: { copy: Copy; size: number; height: number }[] = [];
  let last = 0;
  /** How many values have been read, with those of shared objects each time, and how many of those were shared. */
  let size = 0;
  let shared = 0;
  /** The greatest depth inside the object that is being read. */
  let deepest = 0;

  function readList<Item>(length: number, readItem: () => Item): Item[] {
    expect(length >= 0);
    const list = [];
    while (list.length < length) list.push(readItem());
    return list;
  }

  function readDouble(amount: number): number {
    const fraction = next();
    const low = Math.floor(fraction / HIGH_FRACTION);
    const words = wordsOf(0);
    words.setUint32(0, (amount << 31) | ((((amount >> 1) - EXPONENT_SHIFT) & 2047) << 20) | (fraction % HIGH_FRACTION));
    words.setUint32(4, (low >>> 3) | (low << 29));
    return words.getFloat64(0);
  }

  function readKeys(depth: number): string[] {
    const text = read(depth);
    if (!keyLists.has(text)) {
      let keys;
      try {
        keys = JSON.parse(text as string);
      } catch {}
      expect(Array.isArray(keys) && keys.every((key) => typeof key === 'string') && new Set(keys).size === keys.length);
      keyLists.set(text, keys);
    }
    return keyLists.get(text)!;
  }

  function readObject(kind: number, depth: number): Copy {
    expect(depth <= DEEPEST);
    const [sizeBefore, deepestBefore] = [size, deepest];
    deepest = depth;
    const home = homesByPath.get(read(depth + 1) as string);
    const keys = kind === RECORD ? readKeys(depth + 1) : undefined;
    const values = readList(keys?.length ?? next(), () => read(depth + 1));
    const isHome = home?.kind === kind && (kind < TYPED || home.values.length === values.length);
    const source = isHome ? home.source : makeSource(kind, values);
    expect(source !== undefined);
    const copy = { kind, source: source!, keys, values };
    objects.push({ copy, size: size - sizeBefore, height: deepest - depth });
    deepest = Math.max(deepest, deepestBefore);
    return copy;
  }

  function read(depth = 0): unknown {
    const number = next();
    size++;
    if (number % 2 === 0) return (last = number / 2);
    const type = ((number - 1) / 2) % TAGS;
    const amount = Math.floor(number / 2 / TAGS);
    if (type === AGAIN) return last;
    if (type === DOUBLE) return (last = readDouble(amount));
    if (type === OBJECT) return readObject(amount, depth);
    if (type === TEXT) return texts[texts.push(readList(amount, () => String.fromCharCode(next() + 64)).join('')) - 1];
    const known = type === CONSTANT ? CONSTANTS : type === EARLIER_TEXT ? texts : objects;
    expect(number > 0 && type <= EARLIER_OBJECT && amount < known.length);
    if (known !== objects) return known[amount];
    const earlier = objects[amount];
    size += earlier.size;
    deepest = Math.max(deepest, depth + earlier.height);
    expect((shared += earlier.size) <= MOST_SHARED_VALUES && deepest <= DEEPEST);
    return earlier.copy;
  }

  return { read, readList };
}
