import { expect, test } from 'vitest';
import { optionsFor } from '../testing/driver.ts';
import { nextBounty } from './next-bounty.ts';

test.each([
  ['bull', true, [], 'slim'],
  ['bull', false, [], undefined],
  ['dolores', true, ['bull', 'ruby'], 'slim'],
  ['dolores', true, ['bull', 'slim', 'ruby', 'gus'], undefined],
])('after %s (captured: %s), with stars on %j, the next bounty is %s', (poster, boss, starred, next) => {
  const best = ({ key }) => (starred.some((id) => key === `stars/${id}`) ? 1 : undefined);
  const play = { options: optionsFor({ mode: 'bounty', poster }), best };
  expect(nextBounty({ mode: 'bounty', feats: { boss } }, play)?.options.poster).toBe(next);
});
