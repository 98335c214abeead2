// What can be put on a track, and where a new one goes.
import type { Design } from '../../custom/fields.ts';
import { checkPlan } from '../../tracks/check/check-plan.ts';
import type { List } from '../../tracks/check/fault.ts';
import { sliceAt } from '../../tracks/course.ts';
import { distanceBetween, wrap } from '../../tracks/geometry.ts';
import type { Course } from '../../tracks/track.ts';
import {
  type Entry,
  entriesOf,
  entryOf,
  isFull,
  isSamePart,
  middleOf,
  partsOf,
  PLACED,
  snapEntry,
  stretchOf,
  withEntries,
} from './parts.ts';
import { centredAt } from './placed.ts';
import { planOf, roadOf } from './road.ts';

const thing = (list: List, entry: Entry) => ({ list, entry });
const stretch = (list: List, length: number, fields: Entry = {}) => thing(list, { from: 0, to: length, ...fields });
const hazard = (kind: string, period: number) => thing('hazards', { kind, distance: 0, side: 1, period, delay: 0 });

export const THINGS = {
  dash: stretch('patches', 7, { surface: 'dash', left: -3, right: 3 }),
  crates: thing('crates', { distance: 0 }),
  jump: stretch('jumps', 10, { height: 1.5 }),
  gorge: stretch('jumps', 12, { height: 3, gap: 16 }),
  train: hazard('train', 15),
  cattle: hazard('cattle', 8),
  carts: hazard('carts', 5),
  boulders: hazard('boulders', 4),
  sand: stretch('patches', 22, { surface: 'sand', left: -8, right: -1 }),
  mud: stretch('patches', 22, { surface: 'mud', left: 1, right: 8 }),
  water: stretch('patches', 24, { surface: 'water', left: -14, right: 14 }),
  ledge: stretch('ledges', 70, { side: -1 }),
  fork: stretch('forks', 160, { risk: 'sand', width: 12 }),
  tunnel: stretch('tunnels', 60),
  town: stretch('towns', 90),
  landmark: thing('landmarks', { kind: 'windmill', distance: 0, offset: 24 }),
};

export type Thing = keyof typeof THINGS;

export type Tool = Thing | 'corner';

export function thingOf(list: List, entry: Entry): Tool {
  if (list === 'corners') return 'corner';
  if (list === 'jumps') return entry.gap ? 'gorge' : 'jump';
  if (list === 'patches' || list === 'hazards') return (entry.surface ?? entry.kind) as Thing;
  return (Object.keys(THINGS) as Thing[]).find((name) => THINGS[name].list === list)!;
}

/** Places are tried this far apart, and kept this far from other things, so that each can be picked on the map. */
const STRIDE = 12; // m
const MOST_CHECKS = 80;
const FORK = { lengths: [130, 170, 210], leastSaving: 18 }; // m

function savesRoad(road: Course, entry: Entry): boolean {
  const { from, to } = stretchOf(entry);
  return to - from - distanceBetween(sliceAt(road, from), sliceAt(road, to)) >= FORK.leastSaving;
}

/** Adds a thing to the end of its list, at the nearest place where it makes no fault; with no such place, right there. */
export function addThing(design: Design, name: Thing, distance: number, aside = 0): Design {
  const { list, entry: usual } = THINGS[name];
  // A landmark needs that much room beside the road.
  const offset = Math.sign(aside || 1) * Math.max(Math.abs(aside), Number(usual.offset));
  const entry = list === 'landmarks' ? snapEntry(list, { ...usual, offset }) : usual;
  if (isFull(design, list)) return design;
  const road = roadOf(design);
  const entries = entriesOf(design, list);
  const added = (placed: Entry) => withEntries(design, list, [...entries, placed]);
  const taken = partsOf(design, PLACED).map((part) => middleOf(stretchOf(entryOf(design, part))));
  const known = checkPlan(planOf(design)).length;

  function fits(placed: Entry) {
    const faults = checkPlan(planOf(added(placed)));
    return faults.length <= known && !faults.some((fault) => isSamePart(fault, { list, index: entries.length }));
  }

  const outwards = Array.from({ length: Math.ceil(road.length / STRIDE) }, (_, step) =>
    wrap(distance + STRIDE * Math.ceil(step / 2) * (step % 2 ? 1 : -1), road.length),
  );
  const candidates = outwards
    .filter((middle) => taken.every((other) => Math.abs(other - middle) >= STRIDE))
    .flatMap((middle) =>
      list === 'forks'
        ? FORK.lengths.map((length) => centredAt(entry, middle, road, length)).filter((fork) => savesRoad(road, fork))
        : [centredAt(entry, middle, road)],
    );
  return added(candidates.slice(0, MOST_CHECKS).find(fits) ?? centredAt(entry, distance, road));
}
