// Every list of a design, read and written in one way.
import { clamp } from '@sundown/core';
import type { Design } from '../../custom/fields.ts';
import type { List } from '../../tracks/check/fault.ts';
import { MOST, RANGES, type Range } from '../../tracks/limits.ts';
import type { Span } from '../../tracks/plan.ts';

/** A corner, or something along the road. */
export interface Part {
  list: List;
  index: number;
}

/** A part's fields. Which of them it has depends on its list. */
export type Entry = Readonly<Record<string, number | string | undefined>>;

const LISTS = Object.keys(MOST) as List[];

/** The lists of what is placed along the road. */
export const PLACED = LISTS.filter((list) => list !== 'corners');

const isOfLook = (list: List) => list === 'landmarks' || list === 'tunnels' || list === 'towns';

export function entriesOf(design: Design, list: List): readonly Entry[] {
  if (list === 'crates') return design.crates.map((distance) => ({ distance }));
  return (isOfLook(list) ? design.look[list] : design[list]) as readonly object[] as readonly Entry[];
}

export function withEntries(design: Design, list: List, entries: readonly Entry[]): Design {
  if (isOfLook(list)) return { ...design, look: { ...design.look, [list]: entries } };
  return { ...design, [list]: list === 'crates' ? entries.map(({ distance }) => distance) : entries };
}

export const entryOf = (design: Design, { list, index }: Part) => entriesOf(design, list)[index];

export const partsOf = (design: Design, lists: readonly List[] = LISTS): Part[] =>
  lists.flatMap((list) => entriesOf(design, list).map((_, index) => ({ list, index })));

export const isSamePart = (one?: Partial<Part>, other?: Partial<Part>) =>
  one?.list !== undefined && one.list === other?.list && one.index === other.index;

export const isFull = (design: Design, list: List) => entriesOf(design, list).length >= MOST[list];

/** The stretch that an entry takes up, which for some is one point. */
export const stretchOf = ({ distance, from = distance, to = distance }: Entry) => ({ from, to }) as Span;

export const middleOf = ({ from, to }: Span) => (from + to) / 2;

/** The nearest number that a track's code can hold. */
export function snap(value: number, { min, max, step }: Range): number {
  const steps = Math.round((clamp(value, min, max) - min) / step);
  return Number((min + steps * step).toFixed(1));
}

export function snapEntry(list: List, entry: Entry): Entry {
  const ranges: Record<string, Range> = RANGES[list];
  return Object.fromEntries(
    Object.entries(entry)
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => [field, typeof value === 'number' ? snap(value, ranges[field]) : value]),
  );
}
