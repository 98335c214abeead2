import { expect, test } from 'vitest';
import { badgesOf } from '../../testing/badges.ts';
import { completeOptions } from '../options.ts';
import { hotDynamite } from './index.ts';

const row = (figures) => ({ place: 1, catches: 0, closeCalls: 0, fumbles: 0, fastballs: 0, comebacks: 0, ...figures });

function earnedBy(...rows) {
  const { earned, finish } = badgesOf(hotDynamite);
  finish(completeOptions(hotDynamite, { computers: `${rows.length - 1}` }), { rows });
  return [...earned].map((id) => id.replace('dynamite-', ''));
}

test.each([
  [{ place: 2, catches: 9, comebacks: 1, closeCalls: 2, fastballs: 7 }, []],
  [{ catches: 5, fumbles: 1 }, ['win']],
  [{ place: 2, catches: 200 }, ['veteran']],
  [{ catches: 5 }, ['win', 'clean']],
  [{ comebacks: 1 }, ['win', 'comeback']],
  [{ place: 2, closeCalls: 3, fastballs: 8 }, ['spark', 'fastball']],
])('%o earns %o', (figures, badges) => {
  expect(earnedBy(row(figures), row({}))).toEqual(badges);
});

test('a game alone is no win', () => {
  expect(earnedBy(row({ catches: 20 }))).toEqual([]);
});
