import { expect, it } from 'vitest';
import { submit } from '../../profile/model/records.ts';
import { emptyProfile } from '../../profile/model/schema.ts';
import { lapMeasure } from './rules/results/measures.ts';
import { rally } from './testing/game.ts';

it('refuses impossible laps, takes the first real one as the record, and keeps it against an equal', () => {
  const profile = emptyProfile();
  const verdicts = [0, -1, NaN, Infinity, 31_000, 31_000, 30_999].map((time, index) => {
    const claim = { game: rally, speed: 100, id: `race ${index}`, date: index };
    return submit(profile, claim, lapMeasure('red-canyon'), time).record;
  });
  expect(verdicts).toEqual(['unranked', 'unranked', 'unranked', 'unranked', 'first', 'short', 'beaten']);
});
