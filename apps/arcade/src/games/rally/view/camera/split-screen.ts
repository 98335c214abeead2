import type { Rect } from '../../../../stage/viewport.ts';
import type { Layout } from '../../../presentation.ts';

/** CSS pixels of ink between two viewports. */
const GUTTER = 4;

function halve(area: Rect, direction: 'columns' | 'rows'): Rect[] {
  const [start, size] = direction === 'columns' ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const length = Math.floor((area[size] - GUTTER) / 2);
  return [area[start], area[start] + area[size] - length].map((from) => ({ ...area, [size]: length, [start]: from }));
}

/** Three viewports leave a quarter for the race board. So do a heat's two, so that every heat has the same view. */
export const isQuartered = (count: number, hasHeats: boolean) => count > (hasHeats ? 1 : 2);

/** Halves or quarters, in reading order. `split-screen.css` has the same grid. */
export function splitScreen({ area, clear }: Layout, count: number, hasHeats = false): Layout[] {
  if (count === 1) return [{ area, clear }];
  const parts = isQuartered(count, hasHeats)
    ? halve(area, 'rows').flatMap((row) => halve(row, 'columns'))
    : halve(area, area.width >= area.height ? 'columns' : 'rows');
  return parts.slice(0, count).map((part) => ({ area: part, clear: part }));
}
