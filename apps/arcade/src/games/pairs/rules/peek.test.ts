import { expect, test } from 'vitest';
import { sitDown } from '../testing/sit-down.ts';
import { peekFill } from './readouts.ts';

const glimpsed = (game) => game.placesThatAre('glimpsed');

test('the ring is empty until the first flip, and full 20 s after it', () => {
  const game = sitDown();
  game.peek(30_000);
  expect([peekFill(game.table), glimpsed(game)]).toEqual([0, []]);
  game.pick(0, 40_000);
  game.runTo(50_000);
  expect(peekFill(game.table)).toBeCloseTo(0.5, 9);
  game.peek(59_999, 100);
  expect(glimpsed(game)).toEqual([]);
  game.peek(60_000, 110);
  expect(glimpsed(game)).toHaveLength(3);
});

test.each([0, 100])('it fills twice as fast during a streak, with presses %i ms late', (late) => {
  const game = sitDown();
  const [[first, twin], [second], [third]] = game.pairs;
  game.pick(first, 0, late);
  game.pick(twin, 4000, late);
  game.pick(second, 5000, late);
  game.pick(third, 8000, late);
  game.runTo(12_000);
  expect(peekFill(game.table)).toBeCloseTo((4000 + 2 * 4000 + 4000) / 20_000, 9);
  game.runTo(30_000);
  expect(game.events.filter(({ type }) => type === 'peek-ready')).toHaveLength(1);
});

test('a peek costs 50, empties the ring, keeps the streak and shows unseen cards for a moment', () => {
  const game = sitDown({ size: 'easy' });
  const [, ...others] = game.pairs;
  others.slice(0, 3).forEach((pair, index) => game.move([pair[0], others[(index + 1) % 3][1]], 1000 + index * 1000));
  game.match(30_000);
  game.peek(32_000);
  expect(game.table.state.ledger).toMatchObject({ total: 50, streak: 1, lines: { peek: -50 } });
  expect(peekFill(game.table)).toBeLessThan(0.01);
  expect(glimpsed(game)).toHaveLength(3);
  expect(others.slice(3).flat()).toEqual(expect.arrayContaining(glimpsed(game)));
  game.runTo(33_600);
  expect(glimpsed(game)).toEqual([]);
});

test('a glimpsed card can be picked, and then stays up', () => {
  const game = sitDown();
  game.miss(100);
  game.peek(21_000);
  const [place] = glimpsed(game);
  game.pick(place, 21_500);
  game.runTo(25_000);
  expect(game.placesThatAre('picked', 'glimpsed')).toEqual([place]);
});

test('with fewer than three cards face down it shows those', () => {
  const game = sitDown({ size: 'easy' });
  for (let pair = 0; pair < 5; pair++) game.match(100 + pair * 200);
  game.peek(21_000);
  expect(glimpsed(game)).toEqual(game.pairs[5]);
});

test('Versus has no peek', () => {
  const game = sitDown({ mode: 'versus', seat2: 'person' });
  game.pick(0, 0);
  game.peek(30_000);
  expect(glimpsed(game)).toEqual([]);
});
