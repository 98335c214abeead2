import { EMBLEMS } from '@sundown/assets/look/emblems.ts';
import { createRandom } from '@sundown/core';
import { expect, test } from 'vitest';
import { pairsOn, sitDown } from '../testing/sit-down.ts';
import { FACES, shuffleDeck } from './deck.ts';

test('each of the eighteen faces has a name and a drawing of its own', () => {
  const shapes = FACES.map((face) => EMBLEMS[face].map(([path]) => path).join(''));
  expect([new Set(FACES).size, new Set(shapes).size]).toEqual([18, 18]);
});

test('a seed always deals the same table, with two of each face', () => {
  const deal = (seed) => pairsOn(sitDown({ size: 'expert' }, seed).table);
  expect(deal(7)).toEqual(deal(7));
  expect(deal(7)).not.toEqual(deal(8));
  expect(new Set(deal(7).flat()).size).toBe(36);
});

test('over consecutive seeds, every face lies first equally often, and its twin anywhere', () => {
  const seeds = process.env.FULL ? 240_000 : 24_000;
  const counts = new Map();
  for (let seed = 0; seed < seeds; seed++) {
    const deck = shuffleDeck(6, createRandom(seed, 'deal'));
    const outcome = `${deck[0]} ${deck.lastIndexOf(deck[0])}`;
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  const expected = seeds / (18 * 11);
  const chiSquare = [...counts.values()].reduce(
    (sum, count) => sum + ((count - expected) * (count - expected)) / expected,
    0,
  );
  expect(counts.size).toBe(18 * 11);
  // A fair deal exceeds this once in a thousand, at 197 degrees of freedom.
  expect(chiSquare).toBeLessThan(264);
});
