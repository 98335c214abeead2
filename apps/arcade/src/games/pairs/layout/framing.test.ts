import { describe, expect, test } from 'vitest';
import { createCamera } from '../../../stage/lens.ts';
import { frameCards, spotOf } from './framing.ts';
import { cellOf, chooseGrid, roomFor } from './grid.ts';

const SCREENS = [
  [1280, 720, 16],
  [640, 360, 13],
  [390, 844, 13],
  [360, 640, 13],
  [640, 360, 15.6],
  [360, 640, 15.6],
  [820, 1180, 17.7],
  [2560, 1440, 28],
];

describe.each(SCREENS.flatMap((screen) => [0, 2, 6].map((seats) => [...screen, seats])))(
  'on a screen of %i × %i with %d px to the rem and %i seated',
  (width, height, rem, seats) => {
    const area = { x: 0, y: 0, width, height };

    test.each([12, 16, 24, 36])('%i cards fill their room, and each is at least 44 px', (cards) => {
      const camera = createCamera();
      const grid = chooseGrid({ cards, seats }, area, rem);
      const room = roomFor(grid, area, area, rem, 1);
      frameCards(camera, grid, area, room);
      const spots = Array.from({ length: cards }, (_, place) => spotOf(camera, grid, area, place));
      const [first, last] = [spots[0], spots.at(-1)];
      const covered = {
        width: 2 * (last.x + last.width / 2 - (room.x + room.width / 2)),
        height: last.y + last.height / 2 - (first.y - first.height / 2),
      };

      expect(Math.min(...spots.flatMap((spot) => [spot.width, spot.height]))).toBeGreaterThanOrEqual(44);
      // Players take their share of it.
      const least = seats > 0 ? 0.5 : 0.9;
      expect(Math.max(covered.width / room.width, covered.height / room.height)).toBeGreaterThan(least);
      expect(covered.width).toBeLessThanOrEqual(room.width);
      expect(first.y - first.height / 2).toBeGreaterThanOrEqual(room.y);
      expect(last.y + last.height / 2).toBeLessThanOrEqual(room.y + room.height);
    });

    test.each([
      [12, 3],
      [12, 4],
      [16, 4],
      [24, 4],
      [24, 6],
      [24, 8],
      [36, 6],
      [36, 9],
    ])('%i cards learnt in %i columns keep their neighbours, and lie at least 44 px apart', (cards, learnt) => {
      for (const turn of [-1, 1]) {
        const camera = createCamera();
        const grid = chooseGrid({ cards, seats }, area, rem, learnt, turn);
        frameCards(camera, grid, area, roomFor(grid, area, area, rem, 1));
        for (let place = 0; place < cards; place++) {
          const beside = (place + 1) % learnt > 0 ? [place + 1] : [];
          for (const other of [...beside, place + learnt].filter((next) => next < cards)) {
            const [from, to] = [place, other].map((card) => ({
              ...cellOf(grid, card),
              ...spotOf(camera, grid, area, card),
            }));
            expect(Math.abs(to.column - from.column) + Math.abs(to.row - from.row)).toBe(1);
            expect(Math.abs(to.row === from.row ? to.x - from.x : to.y - from.y)).toBeGreaterThanOrEqual(44);
          }
        }
      }
    });
  },
);

test('cards turn with a phone only if that keeps them from being too small, and so stay where they were on its glass', () => {
  const sideways = { x: 0, y: 0, width: 844, height: 390 };
  const firstCard = (cards, learnt, turn) => cellOf(chooseGrid({ cards, seats: 0 }, sideways, 13, learnt, turn), 0);
  expect([firstCard(12, 3, 1), firstCard(36, 6, 1), firstCard(24, 4, 1), firstCard(24, 4, -1)]).toEqual([
    { column: 0, row: 0 },
    { column: 0, row: 0 },
    { column: 5, row: 0 },
    { column: 0, row: 3 },
  ]);
});
