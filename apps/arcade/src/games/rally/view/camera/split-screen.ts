import type { Rect } from '../../../../stage/viewport.ts';
import type { Layout } from '../../../presentation.ts';

export const MOST_VIEWPORTS = 4;

/** CSS pixels of ink between two viewports. */
const GUTTER = 4;

function cut(area: Rect, count: number, direction: 'columns' | 'rows'): Rect[] {
  const [start, size] = direction === 'columns' ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const length = Math.floor((area[size] - (count - 1) * GUTTER) / count);
  const stride = (area[size] - length) / (count - 1);
  return Array.from({ length: count }, (_, index) => ({
    ...area,
    [size]: length,
    [start]: area[start] + Math.round(index * stride),
  }));
}

function areasOf(area: Rect, count: number): Rect[] {
  const isWide = area.width >= area.height;
  if (count < MOST_VIEWPORTS && !isWide) return cut(area, count, 'rows');
  if (count === 2) return cut(area, 2, 'columns');
  const [top, bottom] = cut(area, 2, 'rows');
  return [...cut(top, 2, 'columns'), ...(count === 3 ? [bottom] : cut(bottom, 2, 'columns'))];
}

/** Two viewports a row, and a third alone below them. An upright screen stacks up to three. `hud.css` has the same grid. */
export function splitScreen({ area, clear }: Layout, count: number): Layout[] {
  return count === 1 ? [{ area, clear }] : areasOf(area, count).map((part) => ({ area: part, clear: part }));
}
