import { expect, test } from 'vitest';
import { optionsFor, playAs } from '../../testing/driver.ts';
import { POSTERS } from './posters.ts';

const SEEDS = process.env.FULL ? 200 : 10;

function shareCleared(reaction, { id }) {
  const options = optionsFor({ mode: 'bounty', poster: id });
  const games = Array.from({ length: SEEDS }, (_, seed) => playAs(reaction, options, seed).result);
  return games.filter(({ feats }) => feats.boss).length / SEEDS;
}

test('a player at 450 ms clears the first poster at least 80% of the time', () => {
  expect(shareCleared(450, POSTERS[0])).toBeGreaterThanOrEqual(0.8);
});

test('a player at 450 ms clears the last poster at most 20% of the time', () => {
  expect(shareCleared(450, POSTERS.at(-1))).toBeLessThanOrEqual(0.2);
});

test.each(POSTERS)('a player at 280 ms brings in $id at least 70% of the time', (poster) => {
  expect(shareCleared(280, poster)).toBeGreaterThanOrEqual(0.7);
});
