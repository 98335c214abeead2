import { expect, test } from 'vitest';
import { photoFinish } from '../testing/stage.ts';
import { honoursOf } from './honours.ts';

test.each([
  ['two cross in one step', [0.15, 0.05, 3], ['Ruby gold', 'You silver', 'Slim bronze']],
  ['two are exactly level', [0.1, 0.1, 3], ['You gold', 'Ruby gold', 'Slim bronze']],
  ['two finish', [2, 1], ['Ruby gold', 'You silver']],
  ['one finishes', [1], ['You gold']],
])('when %s, the podium agrees with the table', (_, gaps, expected) => {
  const honours = honoursOf(photoFinish(gaps).simulation.result());
  expect(honours.map(({ entrant, metal }) => `${entrant.nickname} ${metal}`)).toEqual(expected);
  expect(honours.map(({ step }) => step + 1)).toEqual(honours.map(({ entrant }) => entrant.place));
});
