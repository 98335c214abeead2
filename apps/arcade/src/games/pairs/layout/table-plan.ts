import { clamp } from '@sundown/core';
import { times } from '../../../art/mesh/patterns.ts';
import { CARD } from '../../../art/cards/cards.ts';
import { isCrowded, type Grid, type Shape } from './grid.ts';

/** The exponent of the table's outline in Versus. At 2 it would be an oval, whose curve leaves no room for piles. */
export const SQUARENESS = 4.2;

/** Metres, for figures of size 1: the least from one seat to the next, and how far a hat reaches above the rail. */
export const FIGURE = { width: 1.95, height: 2.6 };

/** For each shape of screen, in metres: the most that the seats span, the largest figure, a won card's scale and the rail's width. */
const ROWS: Record<Shape, { span: number; size: number; pileScale: number; rail: number }> = {
  wide: { span: 19.8, size: 1.45, pileScale: 0.56, rail: 1 },
  low: { span: 13.2, size: 0.84, pileScale: 0.35, rail: 0.7 },
  upright: { span: 7.7, size: 0.95, pileScale: 0.34, rail: 0.75 },
};
/** What is left of those sizes where the screen was turned in mid-game, and the cards need the height. */
const CROWDED: Record<Shape, number> = { wide: 1, low: 0.45, upright: 0.65 };
/** The most from one seat to the next, in figures' widths. */
const MOST_APART = 2.3;
/** Metres of felt beyond the cards or the seats at each end, and between a pile and the cards. */
const [TABLE_END, PILE_GAP] = [1.5, 0.28];

/** Where the players of Versus sit: along the far side of the table, where they hide no card. All is in metres. */
export function tablePlanFor(grid: Grid) {
  const { shape, reach, seats: count } = grid;
  const row = ROWS[shape];
  const share = isCrowded(grid) ? CROWDED[shape] : 1;
  const pileScale = row.pileScale * share;
  const pitch = Math.min(row.span / count, MOST_APART * FIGURE.width * row.size);
  const pileDepth = CARD.height * pileScale;
  const pileZ = -(reach.z + PILE_GAP + pileDepth / 2);
  const felt = {
    x: Math.max(reach.x + 2 * TABLE_END, row.span / 2 + TABLE_END),
    z: reach.z + PILE_GAP + pileDepth * 1.45,
  };
  const edgeAt = (x: number) => -felt.z * (1 - Math.abs(x / felt.x) ** SQUARENESS) ** (1 / SQUARENESS);
  return {
    felt,
    rail: row.rail * share,
    pitch,
    size: Math.min(row.size * share, (1.1 * pitch) / FIGURE.width),
    pileScale,
    seats: times(count, (seat) => {
      const x = (seat - (count - 1) / 2) * pitch;
      // Where the table curves away, a pile follows it if it can pass the cards' corner.
      const isBesideCards = Math.abs(x) - pitch / 2 > reach.x;
      const z = edgeAt(x);
      return { x, z, pileZ: isBesideCards ? z + pileDepth : pileZ };
    }),
  };
}

export type TablePlan = ReturnType<typeof tablePlanFor>;

/** Where a seat's won pair lies: the `index`th of `count`, in a fan that closes up as it grows. */
export function pileSpot({ seats, pitch, pileScale }: TablePlan, seat: number, index: number, count: number) {
  const width = CARD.width * pileScale;
  const step = clamp((0.8 * pitch - width) / Math.max(count - 1, 1), 0, 0.8 * width);
  return { x: seats[seat].x + (index - (count - 1) / 2) * step, z: seats[seat].pileZ };
}
