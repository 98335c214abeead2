import { expect, test } from 'vitest';
import { badgesOf } from '../../testing/badges.ts';
import { completeOptions } from '../options.ts';
import { bankJob } from './index.ts';

const OPTIONS = completeOptions(bankJob, {});
const SHUT = { place: 2, work: 9000, tumblers: 1, time: 0, caught: 0, closeCalls: 0, daring: 0 };
const OPEN = { ...SHUT, place: 1, work: 25_000, tumblers: 5, time: 31_000 };

function earnedBy(own, games = 1) {
  const { earned, finish } = badgesOf(bankJob);
  for (let game = 0; game < games; game++) finish(OPTIONS, { rows: [own, SHUT, SHUT, SHUT] });
  return earned;
}

test.each([
  [{ ...SHUT, caught: 2, closeCalls: 2 }, 10, []],
  [{ ...SHUT, closeCalls: 3 }, 1, ['bank-nerve']],
  [OPEN, 1, ['bank-open', 'bank-unseen']],
  [{ ...OPEN, closeCalls: 2 }, 1, ['bank-open', 'bank-unseen', 'bank-quick']],
  [{ ...OPEN, caught: 2 }, 9, ['bank-open', 'bank-brazen']],
  [{ ...OPEN, caught: 1 }, 10, ['bank-open', 'bank-career']],
])('%j, played %i times, earns %j', (row, games, badges) => {
  expect(earnedBy(row, games)).toEqual(new Set(badges));
});
