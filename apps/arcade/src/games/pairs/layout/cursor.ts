import { clamp } from '@sundown/core';
import { cellOf, placeAt, type Grid } from './grid.ts';

const STEPS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** The place that a key leads to, if it is one that moves. It stops at the edges, so that they can be felt unseen, unless it `wraps`. */
export function moveCursor(grid: Grid, place: number, key: string, wraps = false) {
  const step = STEPS[key];
  if (!step) return undefined;
  const { column, row } = cellOf(grid, place);
  if (wraps) {
    const cells = grid.columns * grid.rows;
    const cell = (row * grid.columns + column + step[0] + cells) % cells;
    return placeAt(grid, cell % grid.columns, Math.floor(cell / grid.columns));
  }
  return placeAt(grid, clamp(column + step[0], 0, grid.columns - 1), clamp(row + step[1], 0, grid.rows - 1));
}
