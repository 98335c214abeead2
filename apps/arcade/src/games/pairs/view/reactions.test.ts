import { expect, test } from 'vitest';
import { someSeats } from '../../../testing/seats.ts';
import { sitDown } from '../testing/sit-down.ts';
import { reactionsAt } from './reactions.ts';

const seats = someSeats(3);

test('the players follow a game from its first pick to its end', () => {
  const game = sitDown({ mode: 'versus', size: 'easy' }, 1, { seats });
  function at(time) {
    game.runTo(time);
    return reactionsAt(game.table).join(' ');
  }
  expect(at(500)).toBe('think watch watch');
  game.miss(1000);
  // The second card is still turning, so nobody may give it away.
  expect(at(1100)).toBe('reach think watch');
  expect(at(1500)).toBe('groan think watch');
  game.match(3000);
  expect(at(3500)).toBe('glare cheer glare');
  for (const time of [4000, 5000]) game.match(time);
  expect(at(5500)).toBe('gasp gloat gasp');
  game.miss(7000);
  expect(at(9000)).toBe('slump lounge think');
  for (const time of [10_000, 11_000, 12_000]) game.match(time);
  expect(at(13_000)).toBe('slump win win');
});
