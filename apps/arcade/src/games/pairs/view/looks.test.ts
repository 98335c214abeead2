import { expect, test } from 'vitest';
import { CARD } from '../../../art/cards/cards.ts';
import { someSeats } from '../../../testing/seats.ts';
import { chooseGrid } from '../layout/grid.ts';
import { tablePlanFor } from '../layout/table-plan.ts';
import { sitDown } from '../testing/sit-down.ts';
import { looksOf } from './looks.ts';

const seats = someSeats(6);

test.each([
  [1920, 1080, 22],
  [640, 360, 13],
  [360, 640, 13],
])('on %i × %i, a pile of all eighteen pairs stays before its winner and off the cards', (width, height, rem) => {
  const grid = chooseGrid({ cards: 36, seats: 6 }, { x: 0, y: 0, width, height }, rem);
  const { seats: chairs, pitch } = tablePlanFor(grid);
  for (const winner of seats.keys()) {
    const game = sitDown({ mode: 'versus', size: 'expert' }, 1, { seats });
    for (let miss = 0; miss < winner; miss++) game.miss(1000 + miss * 1100);
    for (let pair = 0; pair < 18; pair++) game.match(8000 + pair * 200);
    for (const { pile } of looksOf(game.table, grid)) {
      const [x, z, halfWidth, halfDepth] = [
        pile.x,
        pile.z,
        (pile.scale * CARD.width) / 2,
        (pile.scale * CARD.height) / 2,
      ].map((span) => span * grid.scale);
      expect(Math.abs(x - chairs[winner].x) + halfWidth).toBeLessThan(pitch / 2);
      expect(z + halfDepth < -grid.reach.z || Math.abs(x) - halfWidth > grid.reach.x).toBe(true);
    }
  }
});

test('in Solo a found pair stays where it lies', () => {
  const game = sitDown();
  game.match(1000);
  const grid = chooseGrid({ cards: 16, seats: 0 }, { x: 0, y: 0, width: 1280, height: 720 }, 16);
  expect(looksOf(game.table, grid)[game.pairs[0][0]]).toMatchObject({ state: 'matched', pile: undefined });
});
