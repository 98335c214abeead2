import { lerp } from '@sundown/core';
import type { Rect } from '../../../stage/viewport.ts';

/** `wide` has a panel on each side of the cards. The others have strips: above them, and also below when `upright`. */
export type Shape = 'wide' | 'low' | 'upright';

type Edge = 'top' | 'left' | 'right' | 'bottom';

export interface Grid {
  shape: Shape;
  /** How many sit at the table: none outside Versus. */
  seats: number;
  columns: number;
  rows: number;
  /** Quarter turns clockwise from the way in which the cards were learnt, when their places ran in reading order. */
  turn: -1 | 0 | 1;
  /** Metres, before the scale, from the middle of one card to that of the next. */
  pitch: { x: number; z: number };
  /** What the cards are scaled by to fill the table. */
  scale: number;
  /** Half of the width and of the depth that they then cover, in metres. */
  reach: { x: number; z: number };
}

const PITCH = { x: 1.72, z: 1.96 };
/** For more rows than suit the screen: the spare width widens the gaps, so that each card is easier to tap. */
const SPREAD_PITCH = { x: 2.1, z: 1.86 };

/** The columns for each number of cards. An upright screen turns the grid. */
export const COLUMNS: Record<number, Record<Shape, number>> = {
  12: { wide: 4, low: 4, upright: 3 },
  16: { wide: 4, low: 4, upright: 4 },
  24: { wide: 6, low: 8, upright: 4 },
  36: { wide: 6, low: 9, upright: 6 },
};

/** Beside players, who take some of the height. */
const SEATED_WIDE_COLUMNS: Record<number, number> = { 12: 4, 16: 4, 24: 8, 36: 9 };
/** About the share of the room's height that they leave the cards. */
const SEATED_SHARE = 0.72;

const MOST_ROWS: Record<Shape, number> = { wide: 6, low: 4, upright: 6 };

/** The most of the felt that cards may cover, in metres. */
const FIELD: Record<Shape, { x: number; z: number }> = {
  wide: { x: 10.4, z: 7.9 },
  low: { x: 14, z: 7.9 },
  upright: { x: 7, z: 10.5 },
};

/** What the HUD takes from each edge of the screen, in rem. */
const HUD: Record<Shape, Record<Edge, number>> = {
  wide: { top: 5, left: 15, right: 15, bottom: 3 },
  low: { top: 4.7, left: 1.5, right: 5.6, bottom: 0.4 },
  upright: { top: 5.6, left: 0.4, right: 0.4, bottom: 6.8 },
};
/** The same in Versus, whose figures stand under the players. */
const SEATED_HUD: typeof HUD = {
  wide: { top: 0.5, left: 2, right: 2, bottom: 6.3 },
  low: { top: 0.1, left: 1, right: 5.6, bottom: 0.4 },
  upright: { top: 4.6, left: 0.4, right: 0.4, bottom: 0.8 },
};
/** Rem left round the cards beside a menu. */
const MARGIN = 1.2;
/** The least screen, in rem, that has room for the side panels. */
const WIDE_FROM = { width: 64, height: 36 };
/** Below this many CSS pixels from one card to the next, the farthest are too small to tap. */
const LEAST_PITCH = 62;

/** Whether there are more rows than suit the screen. */
export const isCrowded = ({ shape, rows }: Pick<Grid, 'shape' | 'rows'>) => rows > MOST_ROWS[shape];

/** What is on and at the table. */
interface Contents {
  cards: number;
  seats: number;
}

function gridOf(shape: Shape, { cards, seats }: Contents, columns: number, turn: Grid['turn'] = 0): Grid {
  const rows = cards / columns;
  const pitch = isCrowded({ shape, rows }) ? SPREAD_PITCH : PITCH;
  const [width, depth] = [columns * pitch.x, rows * pitch.z];
  const scale = Math.min(FIELD[seats > 0 && shape === 'wide' ? 'low' : shape].x / width, FIELD[shape].z / depth);
  const reach = { x: (width * scale) / 2, z: (depth * scale) / 2 };
  return { shape, seats, columns, rows, turn, pitch, scale, reach };
}

/**
 * Cards that were `learnt` in so many columns keep their neighbours on any screen. They stay as they were while they
 * are large enough, and otherwise take a quarter `turn` together, if that makes them larger.
 */
export function chooseGrid(table: Contents, area: Rect, rem: number, learnt?: number, turn: -1 | 1 = -1): Grid {
  const { cards, seats } = table;
  const hasSides = area.width >= WIDE_FROM.width * rem && area.height >= WIDE_FROM.height * rem;
  const shape = area.width < area.height * 1.2 ? 'upright' : hasSides ? 'wide' : 'low';
  const suited = seats > 0 && shape === 'wide' ? SEATED_WIDE_COLUMNS[cards] : COLUMNS[cards][shape];
  if (learnt === undefined) return gridOf(shape, table, suited);
  const [kept, turned] = [gridOf(shape, table, learnt), gridOf(shape, table, cards / learnt, turn)];
  const room = roomFor(kept, area, area, rem, 1);
  const height = room.height * (seats > 0 ? SEATED_SHARE : 1);
  const pitchOf = ({ columns, rows }: Grid) => Math.min(room.width / columns, height / rows);
  return pitchOf(kept) >= Math.min(LEAST_PITCH, pitchOf(turned)) ? kept : turned;
}

type Cells = Pick<Grid, 'columns' | 'rows' | 'turn'>;

export function cellOf({ columns, rows, turn }: Cells, place: number) {
  const learnt = turn === 0 ? columns : rows;
  const [across, down] = [place % learnt, Math.floor(place / learnt)];
  if (turn === 0) return { column: across, row: down };
  return turn === 1 ? { column: columns - 1 - down, row: across } : { column: down, row: rows - 1 - across };
}

export function placeAt({ columns, rows, turn }: Cells, column: number, row: number): number {
  if (turn === 0) return row * columns + column;
  return turn === 1 ? (columns - 1 - column) * rows + row : column * rows + rows - 1 - row;
}

/** Where a card lies, in metres from the middle of the table, before the grid's scale. */
export function homeOf(grid: Grid, place: number) {
  const { column, row } = cellOf(grid, place);
  return { x: (column - (grid.columns - 1) / 2) * grid.pitch.x, z: (row - (grid.rows - 1) / 2) * grid.pitch.z };
}

/** The part of the page for the cards and the players: clear of any menu, and of the HUD as far as `hudShown`, from 0 to 1. */
export function roomFor({ shape, seats }: Grid, area: Rect, clear: Rect, rem: number, hudShown: number): Rect {
  // A sideways screen can spare the top edge for the shell's buttons, which stay when the HUD goes.
  const isHeld = (edge: Edge) => shape !== 'upright' && edge === 'top';
  const inset = (edge: Edge) =>
    lerp(MARGIN, (seats > 0 ? SEATED_HUD : HUD)[shape][edge], isHeld(edge) ? 1 : hudShown) * rem;
  const menuGap = MARGIN * rem * (1 - hudShown);
  const left = Math.max(area.x + inset('left'), clear.x + menuGap);
  const right = Math.min(area.x + area.width - inset('right'), clear.x + clear.width - menuGap);
  const top = Math.max(area.y + inset('top'), clear.y + menuGap);
  const bottom = Math.min(area.y + area.height - inset('bottom'), clear.y + clear.height - menuGap);
  return { x: left, y: top, width: Math.max(right - left, 1), height: Math.max(bottom - top, 1) };
}
