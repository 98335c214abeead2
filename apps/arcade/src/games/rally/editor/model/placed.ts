// Edits to what lies along the road.
import { clamp } from '@sundown/core';
import type { Design } from '../../custom/fields.ts';
import { LAP_LENGTH, RANGES } from '../../tracks/limits.ts';
import { SPANNING_LANDMARKS } from '../../tracks/look.ts';
import type { Course } from '../../tracks/track.ts';
import { type Entry, entriesOf, entryOf, type Part, snap, snapEntry, stretchOf, withEntries } from './parts.ts';
import { roadOf } from './road.ts';

/** The last whole metre at which anything can stand. */
export const endOf = (road: Course) => Math.min(Math.floor(road.length), LAP_LENGTH.max);

export const spansRoad = ({ kind }: Entry) => SPANNING_LANDMARKS.some((spanning) => spanning === kind);

/** An entry with its middle at a distance, or as near as keeps all of it on the lap. */
export function centredAt(entry: Entry, middle: number, road: Course, length?: number): Entry {
  const stretch = stretchOf(entry);
  const size = Math.min(length ?? stretch.to - stretch.from, endOf(road));
  const from = clamp(Math.round(middle - size / 2), 0, endOf(road) - Math.max(0, size));
  return 'distance' in entry ? { ...entry, distance: from } : { ...entry, from, to: Math.max(0, from + size) };
}

/** Sets some fields of any part. An undefined one is taken away. */
export function setFields(design: Design, part: Part, fields: Entry): Design {
  const entry = snapEntry(part.list, { ...entryOf(design, part), ...fields });
  return withEntries(design, part.list, entriesOf(design, part.list).with(part.index, entry));
}

/** The fields that put an entry's middle at an offset, if it can move across the road. */
function acrossTo(entry: Entry, offset: number): Entry {
  if ('offset' in entry) return spansRoad(entry) ? {} : { offset };
  if (!('left' in entry)) return {};
  const range = RANGES.patches.left;
  const width = Number(entry.right) - Number(entry.left);
  const left = snap(Math.min(offset - width / 2, range.max - width), range);
  return { left, right: left + width };
}

export const offsetOf = ({ offset, left = 0, right = 0 }: Entry) =>
  Number(offset ?? (Number(left) + Number(right)) / 2);

export function movePlaced(design: Design, part: Part, distance: number, offset?: number): Design {
  const entry = centredAt(entryOf(design, part), distance, roadOf(design));
  return setFields(design, part, { ...entry, ...(offset !== undefined && acrossTo(entry, offset)) });
}

/** Moves one end of a stretch, never past the other. */
export function moveEnd(design: Design, part: Part, end: 'from' | 'to', distance: number): Design {
  const { from, to } = stretchOf(entryOf(design, part));
  const [least, most] = end === 'from' ? [0, to - 1] : [from + 1, endOf(roadOf(design))];
  return setFields(design, part, { [end]: clamp(distance, least, most) });
}

export const removePlaced = (design: Design, { list, index }: Part) =>
  withEntries(design, list, entriesOf(design, list).toSpliced(index, 1));
