import type { Rect } from '../../../stage/viewport.ts';
import type { Layout } from '../../presentation.ts';

/** CSS pixels of ink between two players' pictures. */
const GUTTER = 4;

function half(area: Rect, player: number): Rect {
  const [start, size] = area.width >= area.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const length = Math.floor((area[size] - GUTTER) / 2);
  return { ...area, [size]: length, [start]: area[start] + player * (area[size] - length) };
}

/** Each player's part of the page: side by side on a wide screen, and stacked on an upright one. */
export function splitScreen({ area, clear }: Layout, players: number): Layout[] {
  if (players === 1) return [{ area, clear }];
  return [half(area, 0), half(area, 1)].map((part) => ({ area: part, clear: part }));
}
