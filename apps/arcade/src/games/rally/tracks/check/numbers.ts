import { MOST, RANGES, type Range } from '../limits.ts';
import { LANDMARK_KINDS, THEME_KEYS } from '../look.ts';
import { FORK_RISKS, HAZARD_KINDS, PATCH_SURFACES, type TrackPlan } from '../plan.ts';
import type { Fault, List } from './fault.ts';

type Fields = Record<string, unknown>;

const LISTS = Object.keys(MOST) as List[];
const OF_THE_LOOK = new Set<List>(['landmarks', 'tunnels', 'towns']);
const OPTIONAL: Partial<Record<List, string[]>> = { corners: ['width', 'shoulder', 'bank'], jumps: ['gap'] };
const KINDS: Partial<Record<List, [field: string, values: readonly unknown[]]>> = {
  patches: ['surface', PATCH_SURFACES],
  forks: ['risk', FORK_RISKS],
  hazards: ['kind', HAZARD_KINDS],
  landmarks: ['kind', LANDMARK_KINDS],
};

const isRecord = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Only a side must keep to its step. Any other number may lie between two. */
const fits = (field: string, value: unknown, { min, max, step }: Range) =>
  typeof value === 'number' && value >= min && value <= max && (field !== 'side' || (value - min) % step === 0);

const strayFields = (entry: Fields, ranges: Record<string, Range>, optional: string[] = []) =>
  Object.keys(ranges).filter(
    (field) => !fits(field, entry[field], ranges[field]) && !(entry[field] === undefined && optional.includes(field)),
  );

function checkEntry(list: List, index: number, entry: unknown): Fault[] {
  if (!isRecord(entry)) return [{ id: 'malformed', list, index }];
  const kind = KINDS[list];
  if (kind && !kind[1].includes(entry[kind[0]])) return [{ id: 'malformed', list, index, field: kind[0] }];
  const { x, z } = entry;
  const place = Number.isFinite(x) && Number.isFinite(z) && { at: { x: x as number, z: z as number } };
  return strayFields(entry, RANGES[list], OPTIONAL[list]).map((field) => ({
    id: 'out-of-range',
    list,
    index,
    field,
    ...place,
  }));
}

function checkList(list: List, entries: unknown): Fault[] {
  if (!Array.isArray(entries)) return [{ id: 'malformed', list }];
  if (entries.length > MOST[list]) return [{ id: 'too-many', list }];
  if (list === 'corners' && entries.length < 3) return [{ id: 'too-few-corners', list }];
  return Array.from(entries).flatMap((entry, index) =>
    checkEntry(list, index, list === 'crates' ? { distance: entry } : entry),
  );
}

/** What can be told without any geometry. It trusts nothing about the value, and reads no list that is too long. */
export function checkNumbers(plan: unknown): Fault[] {
  if (!isRecord(plan) || !isRecord(plan.look) || !isRecord(plan.medals)) return [{ id: 'malformed' }];
  const { look } = plan;
  const { revision, medals } = plan as unknown as TrackPlan;
  const faults = [
    ...strayFields(plan, RANGES.track).map((field): Fault => ({ id: 'out-of-range', field })),
    ...LISTS.flatMap((list) => checkList(list, (OF_THE_LOOK.has(list) ? look : plan)[list])),
  ];
  if (!THEME_KEYS.some((theme) => theme === look.theme)) faults.push({ id: 'malformed', field: 'theme' });
  if (!Number.isInteger(revision) || revision < 1) faults.push({ id: 'out-of-range', field: 'revision' });
  const times = [0, medals.gold, medals.silver, medals.bronze];
  if (!times.every((time, index) => Number.isFinite(time) && (index === 0 || time > times[index - 1]))) {
    faults.push({ id: 'medals-out-of-order', field: 'medals' });
  }
  return faults;
}
