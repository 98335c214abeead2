// Edits to the shape of the road. One that would leave no shape gives the design as it was.
import type { Design } from '../../custom/fields.ts';
import { spotAt } from '../../tracks/course.ts';
import { type Flat, wrap } from '../../tracks/geometry.ts';
import { RANGES } from '../../tracks/limits.ts';
import type { Corner } from '../../tracks/plan.ts';
import { entriesOf, isFull, middleOf, PLACED, snap, stretchOf, withEntries } from './parts.ts';
import { centredAt } from './placed.ts';
import { fitBends, hasShape, largestRadius, nearestPlace, roadOf } from './road.ts';

const NEW_RADIUS = 40; // m
/** How far past the corners on either side of it a thing may end up. */
const DRIFT = 30; // m
/** Each end of these keeps its own place. The rest keep their length. */
const ELASTIC = new Set(['ledges', 'forks', 'tunnels', 'towns']);

/** Gives a design new corners, and keeps all else as near as it can to where it stood. `moved` gives an old corner's index. */
function reshape(design: Design, corners: readonly Corner[], moved = (index: number) => index): Design {
  if (!hasShape(corners)) return design;
  const shaped = { ...design, corners: fitBends(corners) };
  const [before, after] = [roadOf(design), roadOf(shaped)];
  const kept = before.legs.flatMap(({ apex }, index) =>
    moved(index) < 0 ? [] : [{ was: apex, is: after.legs[moved(index)].apex }],
  );

  // Between the same two corners, or a thing could hop onto a road that passes by.
  function follow(distance: number) {
    const last = kept.findLastIndex(({ was }) => was <= distance);
    const from = kept.at(last)!.is;
    const to = from + wrap(kept[(last + 1) % kept.length].is - from, after.length);
    return nearestPlace(after, spotAt(before, distance), { from: from - DRIFT, to: to + DRIFT }).distance;
  }

  return PLACED.reduce((next: Design, list) => {
    const entries = entriesOf(design, list).map((entry) => {
      const stretch = stretchOf(entry);
      const [from, to] = ELASTIC.has(list) ? [stretch.from, stretch.to].map(follow) : [0, 0];
      const length = to > from ? Math.round(to) - Math.round(from) : undefined;
      return centredAt(entry, length ? Math.round(from) + length / 2 : follow(middleOf(stretch)), after, length);
    });
    return withEntries(next, list, entries);
  }, shaped);
}

const onGrid = ({ x, z }: Flat) => ({ x: snap(x, RANGES.corners.x), z: snap(z, RANGES.corners.z) });

export const moveCorner = (design: Design, index: number, to: Flat) =>
  reshape(design, design.corners.with(index, { ...design.corners[index], ...onGrid(to) }));

export function setRadius(design: Design, index: number, wanted: number): Design {
  const radius = Math.min(snap(wanted, RANGES.corners.radius), largestRadius(design.corners, index));
  return reshape(design, design.corners.with(index, { ...design.corners[index], radius }));
}

/** The index that a corner gets if it is added this far along the lap. */
export const cornerIndexAt = (design: Design, distance: number) =>
  roadOf(design).legs.filter(({ apex }) => apex <= distance).length;

export function addCorner(design: Design, distance: number): Design {
  if (isFull(design, 'corners')) return design;
  const spot = spotAt(roadOf(design), distance);
  const added = cornerIndexAt(design, distance);
  const corner = { ...onGrid(spot), radius: NEW_RADIUS, y: snap(spot.y, RANGES.corners.y) };
  return reshape(design, design.corners.toSpliced(added, 0, corner), (index) => index + Number(index >= added));
}

export const removeCorner = (design: Design, removed: number) =>
  reshape(design, design.corners.toSpliced(removed, 1), (index) =>
    index === removed ? -1 : index - Number(index > removed),
  );

/** Moves the start line to the straight that leads to a corner. */
export function startBefore(design: Design, first: number): Design {
  const { corners } = design;
  return reshape(design, [...corners.slice(first), ...corners.slice(0, first)], (index) =>
    wrap(index - first, corners.length),
  );
}
