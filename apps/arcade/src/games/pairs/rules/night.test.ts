import { expect, test } from 'vitest';
import { autoplay } from '../../../testing/play.ts';
import { someSeats } from '../../../testing/seats.ts';
import { completeOptions } from '../../options.ts';
import { pairs } from '../testing/game.ts';
import { sitDown } from '../testing/sit-down.ts';
import { night } from './night.ts';
import { turnOf } from './table.ts';

const optionsFor = (seats) => completeOptions(pairs, night.setups({ people: seats, seats })[0].options);

test.each([2, 3, 4, 5, 6])('each of %i seats opens about as often as any other', (count) => {
  const opened = Array.from({ length: count }, () => 0);
  for (let seed = 0; seed < 60 * count; seed++)
    opened[turnOf(pairs.start(optionsFor(count), seed, { seats: someSeats(count) }).table)]++;
  // Three standard deviations.
  for (const times of opened) expect(Math.abs(times - 60)).toBeLessThan(22);
});

test('equals share a place, and whoever only showed the others new cards still has figures', () => {
  const game = sitDown({ mode: 'versus', size: 'easy' }, 1, { seats: someSeats(3) });
  game.miss(1000);
  for (const at of [3000, 4000, 5000]) game.match(at);
  // The twins of the first miss, so this one was avoidable.
  game.move([game.pairs[5][1], game.pairs[4][1]], 6000);
  for (const at of [8000, 9000, 10_000]) game.match(at);
  const result = game.simulation.result();
  expect(night.places(result)).toEqual([3, 1, 1]);
  expect(
    Object.fromEntries(night.figures.map((figure) => [figure.id, [0, 1, 2].map((seat) => figure.of(result, seat))])),
  ).toEqual({
    streak: [undefined, 3, 3],
    memory: [0, 1, 0],
    scout: [1, undefined, undefined],
  });
});

test.runIf(process.env.FULL)('none of six Cardsharps has an edge over 300 seeds', { timeout: 300_000 }, () => {
  const seats = someSeats(6, 'hard');
  const seated = { ...pairs, start: (options, seed) => pairs.start(options, seed, { seats }) };
  const wins = seats.map(() => 0);
  for (let seed = 0; seed < 300; seed++) {
    const places = night.places(autoplay(seated, optionsFor(6), seed, () => () => []).result);
    const winners = places.flatMap((place, seat) => (place === 1 ? seat : []));
    for (const seat of winners) wins[seat] += 1 / winners.length;
  }
  for (const won of wins) expect(Math.abs(won - 50)).toBeLessThan(20);
});
