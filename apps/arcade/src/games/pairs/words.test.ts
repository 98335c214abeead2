import { expect, test } from 'vitest';
import { optionsWith } from './testing/sit-down.ts';
import { headline } from './words.ts';

test('whoever only watches a game is not told that they won it', () => {
  const [result, options] = [{ seats: [{ pairs: 5 }, { pairs: 3 }] }, optionsWith({ mode: 'versus' })];
  expect([headline(result, options), headline(result, options, true)]).toEqual(['You win!', 'Player 1 wins!']);
});
