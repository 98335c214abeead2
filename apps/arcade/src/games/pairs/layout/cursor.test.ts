import { expect, test } from 'vitest';
import { moveCursor } from './cursor.ts';

test.each([
  [5, 'ArrowLeft', 4],
  [5, 'ArrowDown', 9],
  [4, 'ArrowLeft', 4],
  [11, 'ArrowDown', 11],
  [5, 'End', 7],
  [9, 'PageUp', 1],
  [5, 'Enter', undefined],
])('from place %i of three rows of four, %s leads to %s', (place, key, next) => {
  expect(moveCursor({ columns: 4, rows: 3, turn: 0 }, place, key)).toBe(next);
});

test.each([
  [1, [1, 9, 6, 4]],
  [-1, [9, 1, 4, 6]],
])('the keys follow the screen when those cards have taken %i quarter turns', (turn, places) => {
  const keys = ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp'];
  expect(keys.map((key) => moveCursor({ columns: 3, rows: 4, turn }, 5, key))).toEqual(places);
});
