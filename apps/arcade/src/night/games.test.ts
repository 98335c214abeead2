// Holds every game to what a night asks of it.
import { describe, expect, test } from 'vitest';
import { CHARACTERS } from '../games/contract.ts';
import { asStored } from '../games/game.ts';
import { autoplay } from '../testing/play.ts';
import { loadNightGames } from './games.ts';
import { fixturesOf } from './programme.ts';
import { playerAt } from './testing/nights.ts';

const games = await loadNightGames();
const COUNTS = [2, 3, 4, 5, 6].flatMap((seats) =>
  Array.from({ length: seats + 1 }, (_, people) => ({ people, seats })),
);

/** Computers sit first, and nobody has the character that a setup would give them. */
const lineUp = ({ people, seats }) =>
  Array.from({ length: seats }, (_, index) =>
    playerAt(index, {
      seat: { character: CHARACTERS[6 - index], ...(index < seats - people && { computer: 'easy' }) },
    }),
  );

test('a night can play all six games', () => {
  const six = ['quick-draw', 'rally', 'pairs', 'hot-dynamite', 'bottle-alley', 'bank-job'];
  expect(games.map(({ id }) => id)).toEqual(expect.arrayContaining(six));
});

describe.each(games)('$id', (game) => {
  test('names each of its awards, and says the figure', () => {
    for (const { id } of game.night.figures) {
      expect(game.messages.phrase({ id: `award.${id}` })).not.toBe('');
      expect(game.messages.phrase({ id: `award.${id}.text`, values: { value: 37 } })).toContain('37');
    }
  });

  const counts = process.env.FULL ? COUNTS : [{ people: 1, seats: 3 }];
  test.each(counts)('gives a place to each of $seats seats, with $people people', { timeout: 60_000 }, (count) => {
    const players = lineUp(count);
    const seats = players.map(({ seat }) => seat);
    const [{ options }] = fixturesOf(game, players);
    const { result } = autoplay(asStored(game, { seats }), options, 5);
    const places = game.night.places(result, seats);
    // A place is one more than the number of better ones.
    expect(places).toEqual(seats.map((_, seat) => 1 + places.filter((other) => other < places[seat]).length));
  });
});
