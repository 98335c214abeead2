import { expect, test } from 'vitest';
import { createRandom } from '../index.ts';

function chiSquare(kinds, draws, draw) {
  const counts = new Map();
  for (let index = 0; index < draws; index++) {
    const drawn = draw(index);
    counts.set(drawn, (counts.get(drawn) ?? 0) + 1);
  }
  expect(counts.size).toBe(kinds);
  const expected = draws / kinds;
  return [...counts.values()].reduce((sum, count) => sum + ((count - expected) * (count - expected)) / expected, 0);
}

/** The value that chance exceeds once in a thousand, by degrees of freedom. */
const CRITICAL = { 2: 13.82, 23: 49.73, 35: 66.62 };
const firstDraws = (random) => Array.from({ length: 4 }, () => random.float());

test('240,000 consecutive seeds shuffle four items into all 24 orders evenly', () => {
  expect(chiSquare(24, 240_000, (seed) => createRandom(seed).shuffle([1, 2, 3, 4]).join(''))).toBeLessThan(
    CRITICAL[23],
  );
});

test('the first draws of neighbouring seeds, and of two streams of one seed, are independent', () => {
  const dice = (...streams) => streams.map((random) => random.int(1, 6)).join('');
  expect(chiSquare(36, 20_000, (seed) => dice(createRandom(2 * seed), createRandom(2 * seed + 1)))).toBeLessThan(
    CRITICAL[35],
  );
  expect(chiSquare(36, 20_000, (seed) => dice(createRandom(seed, 1), createRandom(seed, 2)))).toBeLessThan(
    CRITICAL[35],
  );
});

test('a range that does not divide 2³² is not biased toward its low end', () => {
  const random = createRandom(1);
  expect(chiSquare(3, 9000, () => Math.floor(random.int(0, 3 * 2 ** 30 - 1) / 2 ** 30))).toBeLessThan(CRITICAL[2]);
});

test('every bit of the seed and every letter of the name count', () => {
  const streams = [[1], [-1], [1 + 2 ** 32], [1, 'ab'], [1, 'ba'], [1, 'a']].map(([seed, name]) =>
    createRandom(seed, name),
  );
  expect(new Set(streams.map((random) => random.float())).size).toBe(streams.length);
});

test('it is sfc32, as written here with big integers, so that old seeds keep their games', () => {
  const word = (value) => BigInt.asUintN(32, value);
  let [first, second, third] = [0n, 7n, 0n];
  const words = Array.from({ length: 20 }, (_, round) => {
    const result = word(first + second + BigInt(round + 1));
    [first, second, third] = [
      second ^ (second >> 9n),
      word(third * 9n),
      word((word(third << 21n) | (third >> 11n)) + result),
    ];
    return Number(result) / 2 ** 32;
  });
  expect(firstDraws(createRandom(7))).toEqual(words.slice(16));
});

test('a saved stream goes on where it was', () => {
  const [original, copy] = [createRandom(5), createRandom(0)];
  original.float();
  copy.restore(JSON.parse(JSON.stringify(original.save())));
  expect(firstDraws(copy)).toEqual(firstDraws(original));
});

test('refuses nonsense by name', () => {
  expect(() => createRandom(0.5)).toThrow(/^seed .* 0.5$/);
  expect(() => createRandom(1).int(5, 4)).toThrow('max must be a whole number, 5 or more, got 4');
  expect(() => createRandom(1).pick([])).toThrow(/^items .* \[\]$/);
});

test('a missing bound or probability is refused, not drawn with', () => {
  expect(() => createRandom(1).between(5)).toThrow(/^max .* undefined$/);
  expect(() => createRandom(1).chance(NaN)).toThrow(/^probability .* NaN$/);
});
