import { expect, test } from 'vitest';
import { seatsFor } from '../rules/options.ts';
import { optionsWith } from '../testing/sit-down.ts';
import { headline, seatName } from './words.ts';

function playOf(chosen, more = {}) {
  const options = optionsWith({ mode: 'versus', ...chosen });
  return { options, seats: seatsFor(options), nameOf: (seat) => `Name ${seat}`, ...more };
}

test('only the winner is told that they won', () => {
  const result = { seats: [{ pairs: 3 }, { pairs: 5 }] };
  const headlines = [1, 0, undefined].map((you) => headline(result, playOf({ seat2: 'person' }, { you })));
  expect(headlines).toEqual(['You win!', 'Name 1 wins!', 'Name 1 wins!']);
});

test('the setup’s computers go by their levels, and others by the names that they are given', () => {
  const play = playOf({ seat3: 'cardsharp', seat4: 'gambler' });
  expect(play.seats.map((_, seat) => seatName(play, seat))).toEqual(['Name 0', 'Gambler 2', 'Cardsharp', 'Gambler 4']);
  expect(seatName(playOf({}, { seats: [{ character: 'gus', computer: 'hard' }] }), 0)).toBe('Name 0');
});
