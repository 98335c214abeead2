import { expect, test } from 'vitest';
import { photoFinish } from '../../testing/stage.ts';
import { viewSetup } from '../../testing/view-setup.ts';
import { podiumPlaces } from './places.ts';

test.each([
  ['two cross in one step', [0.15, 0.05, 3], ['ruby gold', 'sheriff silver', 'slim bronze']],
  ['two are exactly level', [0.1, 0.1, 3], ['sheriff gold', 'ruby gold', 'slim bronze']],
  ['two finish', [2, 1], ['ruby gold', 'sheriff silver']],
  ['one finishes', [1], ['sheriff gold']],
])('when %s, the podium agrees with the table', (_, gaps, expected) => {
  const setup = viewSetup({ mode: 'race' });
  const result = photoFinish(gaps).simulation.result();
  const places = podiumPlaces(result, setup);
  expect(places.map(({ seat, metal }) => `${setup.seats[seat].character} ${metal}`)).toEqual(expected);
  expect(places.map(({ step }) => step + 1)).toEqual(
    result.races[0].rows.slice(0, gaps.length).map(({ place }) => place),
  );
});
