import { check, finite, whole } from '../check.ts';

/** A stream of numbers that depends on its seed and name alone, in every engine. Not for secrets. */
export interface Random {
  /** From 0 up to but not including 1. */
  float(): number;
  /** From `min` up to but not including `max`. */
  between(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included, each equally likely. */
  int(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy, with every order equally likely. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /** Where the stream stands, as JSON data for `restore`. */
  save(): number[];
  restore(saved: readonly number[]): void;
}

const WORDS = 0x1_0000_0000;
/** Rounds thrown away after seeding, so that seeds one bit apart have nothing in common. */
const WARM_UP = 16;

/** Every stream, so that a snapshot knows one when it meets it. */
export const randomStreams = new WeakSet<Random>();

/** Streams with one seed and different names are independent: drawing from one never shifts another. */
export function createRandom(seed: number, stream: string | number = ''): Random {
  whole('seed', seed);
  // The generator is Chris Doty-Humphrey's public-domain sfc32.
  const state = Int32Array.of(0, seed, Math.floor(seed / WORDS), 1);

  function word(): number {
    const result = state[0] + state[1] + state[3]++;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }

  function int(min: number, max: number): number {
    const count = whole('max', max, whole('min', min)) - min + 1;
    check(count <= WORDS, 'max − min', `under ${WORDS}`, max - min);
    // Words past the last whole multiple of the count would favour low numbers.
    const limit = WORDS - (WORDS % count);
    let drawn = word();
    while (drawn >= limit) drawn = word();
    return min + (drawn % count);
  }

  const float = () => word() / WORDS;
  const warmUp = () => {
    for (let round = 0; round < WARM_UP; round++) word();
  };

  warmUp();
  for (const letter of String(stream)) {
    state[0] ^= letter.codePointAt(0)! + 1;
    warmUp();
  }

  const random: Random = {
    float,
    int,
    between: (min, max) => finite('min', min) + (finite('max', max) - min) * float(),
    chance: (probability) => float() < finite('probability', probability),
    pick(items) {
      check(items.length > 0, 'items', 'a list with something in it', items);
      return items[int(0, items.length - 1)];
    },
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
      }
      return shuffled;
    },
    save: () => [...state],
    restore(saved) {
      check(saved?.length === state.length && saved.every(Number.isInteger), 'saved', 'what save() gave', saved);
      state.set(saved);
    },
  };
  randomStreams.add(random);
  return random;
}
