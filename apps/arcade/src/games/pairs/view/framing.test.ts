import { describe, expect, test } from 'vitest';
import { createCamera } from '../../../stage/lens.ts';
import { frameCards, spotOf } from './framing.ts';
import { chooseGrid, roomFor } from './layout.ts';

describe.each([
  [1280, 720, 16],
  [640, 360, 13],
  [390, 844, 13],
  [360, 640, 13],
  [640, 360, 15.6],
  [360, 640, 15.6],
  [820, 1180, 17.7],
  [2560, 1440, 28],
])('on a screen of %i × %i with %d px to the rem', (width, height, rem) => {
  const area = { x: 0, y: 0, width, height };

  test.each([12, 16, 24, 36])('%i cards fill their room, and each is at least 44 px', (cards) => {
    const camera = createCamera();
    const grid = chooseGrid(cards, area, rem);
    const room = roomFor(grid, area, area, rem, 1);
    frameCards(camera, grid, area, room);
    const spots = Array.from({ length: cards }, (_, place) => spotOf(camera, grid, area, place));
    const [first, last] = [spots[0], spots.at(-1)];
    const covered = {
      width: 2 * (last.x + last.width / 2 - (room.x + room.width / 2)),
      height: last.y + last.height / 2 - (first.y - first.height / 2),
    };

    expect(Math.min(...spots.flatMap((spot) => [spot.width, spot.height]))).toBeGreaterThanOrEqual(44);
    expect(Math.max(covered.width / room.width, covered.height / room.height)).toBeGreaterThan(0.9);
    expect(covered.width).toBeLessThanOrEqual(room.width);
    expect(first.y - first.height / 2).toBeGreaterThanOrEqual(room.y);
    expect(last.y + last.height / 2).toBeLessThanOrEqual(room.y + room.height);
  });
});

test('turning a phone in mid-game moves no card, unless that would make them too small', () => {
  const [upright, turned] = [
    { x: 0, y: 0, width: 390, height: 844 },
    { x: 0, y: 0, width: 844, height: 390 },
  ];
  const columnsAfterTurning = (cards) => chooseGrid(cards, turned, 13, chooseGrid(cards, upright, 13)).columns;
  expect([12, 16, 36].map(columnsAfterTurning)).toEqual([3, 4, 9]);
});
