// What can be taken hold of on the map, and what dragging it does.
import type { Design } from '../../custom/fields.ts';
import { spotAt } from '../../tracks/course.ts';
import { alongFork, layFork } from '../../tracks/forks.ts';
import { distanceBetween, type Flat, wrap } from '../../tracks/geometry.ts';
import { moveCorner } from '../model/corners.ts';
import { entryOf, isFull, isSamePart, middleOf, type Part, partsOf, PLACED, stretchOf } from '../model/parts.ts';
import { moveEnd, movePlaced, offsetOf } from '../model/placed.ts';
import { between, nearestPlace, roadOf } from '../model/road.ts';

export type PartHandle = { at: Flat; part: Part } & ({ kind: 'part' } | { kind: 'end'; end: 'from' | 'to' });

export type Handle = PartHandle | { kind: 'new-corner'; at: Flat; distance: number };

/** In pixels: how far a lesser handle keeps from the others. */
const ROOM = 20;
/** Below this many pixels to the metre, handles are drawn smaller and landmarks have none, to leave the road in view. */
export const CROWDED = 1;
const SHORTEST_STRAIGHT = 12; // m

export function placeOf(design: Design, part: Part): Flat {
  if (part.list === 'corners') return design.corners[part.index];
  const entry = entryOf(design, part);
  const road = roadOf(design);
  const stretch = stretchOf(entry);
  if (part.list !== 'forks') return spotAt(road, middleOf(stretch), offsetOf(entry));
  return between(spotAt(road, stretch.from), spotAt(road, stretch.to));
}

/** In the order of drawing. The corners and the selected part always have one, and the rest where this scale leaves room. */
export function handlesOf(design: Design, selected: Part | undefined, scale: number): Handle[] {
  const road = roadOf(design);
  const isClearOf = (others: Handle[]) => (handle: Handle) =>
    others.every(({ at }) => distanceBetween(at, handle.at) * scale > ROOM);
  const parts: Handle[] = [];
  const ranked = partsOf(design, ['corners', ...PLACED]).sort(
    (one, other) => Number(isSamePart(other, selected)) - Number(isSamePart(one, selected)),
  );
  for (const part of ranked) {
    const handle: Handle = { kind: 'part', part, at: placeOf(design, part) };
    const hasRoom = isClearOf(parts)(handle) && (part.list !== 'landmarks' || scale >= CROWDED);
    if (hasRoom || part.list === 'corners' || isSamePart(part, selected)) parts.unshift(handle);
  }

  const straights = isFull(design, 'corners') ? [] : road.legs.map(({ straight }) => straight);
  const newCorners = straights
    .filter(({ from, to }) => to - from > SHORTEST_STRAIGHT)
    .map(({ from, to }): Handle => {
      // The start line has the middle of its straight.
      const distance = wrap(from + (to - from) * (to > road.length ? 0.85 : 0.5), road.length);
      return { kind: 'new-corner', distance, at: spotAt(road, distance) };
    });

  const entry = selected && entryOf(design, selected);
  const ends =
    selected && entry && 'from' in entry
      ? (['from', 'to'] as const).map((end): Handle => ({
          kind: 'end',
          part: selected,
          end,
          at: spotAt(road, Number(entry[end])),
        }))
      : [];
  const roomy = newCorners.filter((handle, index) =>
    isClearOf([...parts, ...ends, ...newCorners.slice(0, index)])(handle),
  );
  return [...roomy, ...parts, ...ends.filter(isClearOf(parts.slice(-1)))];
}

/** Of two as near, the one on top. */
export function handleNear(handles: readonly Handle[], point: Flat, reach: number): Handle | undefined {
  const away = ({ at }: Handle) => distanceBetween(at, point);
  return handles
    .filter((handle) => away(handle) <= reach)
    .toReversed()
    .sort((one, other) => away(one) - away(other))[0];
}

export function dragHandle(design: Design, handle: PartHandle, to: Flat): Design {
  const { part } = handle;
  if (part.list === 'corners') return moveCorner(design, part.index, to);
  const road = roadOf(design);
  if (part.list === 'forks' && handle.kind === 'part') {
    // Its handle is off the road, so it slides by as much as it is dragged along its lane.
    const stretch = design.forks[part.index];
    const lane = layFork(road, stretch);
    return movePlaced(design, part, middleOf(stretch) + (alongFork(lane, to) - alongFork(lane, handle.at) || 0));
  }
  const { distance, offset } = nearestPlace(road, to);
  return handle.kind === 'end'
    ? moveEnd(design, part, handle.end, distance)
    : movePlaced(design, part, distance, offset);
}
