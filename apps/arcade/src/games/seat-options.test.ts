import { expect, test } from 'vitest';
import { completeOptions, describeOptions } from './options.ts';
import { PARTY } from './seat-options.ts';

const whoPlays = (asked) => PARTY.seats(completeOptions(PARTY, asked)).map(({ computer = 'person' }) => computer);

test('a past game says who played it', () => {
  expect(
    [{}, { players: '2', computers: '0' }].map((asked) => describeOptions(PARTY, completeOptions(PARTY, asked))),
  ).toEqual(['Party · 1 player · 3 computers · Normal', 'Party · 2 players']);
});

test.each([
  [{}, 'person normal normal normal'],
  [{ computers: '0' }, 'person'],
  [{ computers: '5', level: 'easy' }, 'person easy easy easy easy easy'],
  [{ players: '4', level: 'hard' }, 'person person person person hard hard'],
  [{ players: '6' }, 'person person person person person person'],
])('a party game with %j seats: %s', (asked, seats) => {
  expect(whoPlays(asked).join(' ')).toBe(seats);
});
