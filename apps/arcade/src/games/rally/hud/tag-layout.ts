import type { Rect } from '../../../stage/viewport.ts';

/** CSS pixels between two tags. */
const GAP = 6;
/** A tag that stood higher above its kart would seem to belong to another. */
const MOST_ROWS = 3.5;
/** Milliseconds that a tag must have had room before it comes back, or sinks. */
export const PATIENCE = 350;
/** CSS pixels a millisecond. */
const SINKING = 0.08;

/** `x` and `y` are the corner where it would like to be. The layout writes the rest. */
export interface Slot extends Rect {
  isShown: boolean;
  /** How far above `y` it stands. */
  lift: number;
  /** Milliseconds since it was last pushed up or crowded out. */
  calm: number;
}

export const createSlot = (): Slot => ({ x: 0, y: 0, width: 0, height: 0, isShown: false, lift: 0, calm: PATIENCE });

const meet = (one: Rect, other: Rect) =>
  one.x < other.x + other.width + GAP &&
  other.x < one.x + one.width + GAP &&
  one.y < other.y + other.height + GAP &&
  other.y < one.y + one.height + GAP;

/**
 * Finds room in `area` for each slot in turn, above the earlier ones in its way and off the `obstacles`. A slot gives way
 * at once but returns only after a while, so nothing overlaps and nothing flickers.
 */
export function layOutTags(slots: readonly Slot[], area: Rect, obstacles: readonly Rect[], elapsed: number) {
  const placed: Rect[] = [];
  for (const slot of slots) {
    const { x, y, width, height, lift } = slot;
    slot.calm += elapsed;
    const sunk = slot.calm > PATIENCE ? Math.max(0, lift - SINKING * elapsed) : lift;
    const box = { x, y: y - (slot.isShown ? sunk : 0), width, height };
    for (let other; (other = placed.find((one) => meet(one, box)));) box.y = other.y - height - GAP - 0.01;
    slot.lift = y - box.y;
    const isInside = x >= area.x && x + width <= area.x + area.width && box.y >= area.y;
    const fits = isInside && slot.lift <= MOST_ROWS * height && !obstacles.some((one) => meet(one, box));
    if (!fits || (slot.isShown && slot.lift > lift + GAP)) slot.calm = 0;
    slot.isShown = fits && (slot.isShown || slot.calm >= PATIENCE);
    if (slot.isShown) placed.push(box);
  }
}
