import { expect, test } from 'vitest';
import { allOptions } from '../testing/options.ts';
import { peopleIn, seatsOf } from './game.ts';
import { GAMES } from './index.ts';

test.each(GAMES)('the card of $id promises as many people as its setup can seat', (game) => {
  const counts = new Set(allOptions(game).map((options) => peopleIn(seatsOf(game, { options })).length));
  expect(game.mostPeople ?? 1).toBe(Math.max(...counts));
});
