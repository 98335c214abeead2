import { Refusal } from '../../games/refusal.ts';
import { packRun, unpackRun } from '../../runs/formats/packing.ts';
import { isWithinLimits, type PlayerRun } from '../../runs/run.ts';
import type { Profile } from '../model/schema.ts';
import { SET_ASIDE, storage } from './storage.ts';

// Each run has a key of its own, so that a full store costs a replay and never a score.
const RUN = 'run:';
const RECENT_RUNS = 20;

const recordIds = ({ boards }: Profile) => Object.values(boards).flatMap(({ entries }) => entries[0]?.id ?? []);

/** The ids of the runs worth keeping, the dearest last. */
export const keptIds = (profile: Profile) => [
  ...profile.history.slice(-RECENT_RUNS).map(({ id }) => id),
  ...recordIds(profile),
];

export const packedReplay = (id: string) => storage.read(RUN + id);

export function loadReplay(id: string): PlayerRun | undefined {
  const packed = packedReplay(id);
  return packed === undefined ? undefined : unpackRun(packed);
}

/** Undefined also for a damaged one. The run's own page says what is wrong with it. */
export function tryLoadReplay(id: string): PlayerRun | undefined {
  try {
    return loadReplay(id);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The result of a run that was stored for a record set in mid-game. */
export const UNFINISHED = { unfinished: true };

export const isUnfinished = ({ result }: PlayerRun) => 'unfinished' in (result as object);

export function hasFinishedReplay(id: string): boolean {
  const run = tryLoadReplay(id);
  return run !== undefined && !isUnfinished(run);
}

/** The keys of the stored runs, in the order in which a full store gives them up. */
export function runsByWorth(profile: Profile): string[] {
  const kept = keptIds(profile).map((id) => RUN + id);
  return storage.keys(RUN).sort((a, b) => kept.lastIndexOf(a) - kept.lastIndexOf(b));
}

/** Those that stand behind no record. */
export function spareRuns(profile: Profile): string[] {
  const records = recordIds(profile).map((id) => RUN + id);
  return runsByWorth(profile).filter((key) => !records.includes(key));
}

/** Stores packed runs by id, and drops every run that is not recent, a record, or part of a profile set aside. */
export function keepReplays(profile: Profile, packed: Record<string, string>) {
  const kept = keptIds(profile);
  const setAside = storage.keys(SET_ASIDE).map(storage.read).join();
  for (const key of storage.keys(RUN)) {
    const id = key.slice(RUN.length);
    if (!kept.includes(id) && !setAside.includes(`"${id}"`)) storage.remove(key);
  }
  for (const id of new Set(kept))
    if (Object.hasOwn(packed, id)) storage.write(RUN + id, packed[id], spareRuns(profile));
}

export function keepReplay(profile: Profile, id: string, run: PlayerRun) {
  keepReplays(profile, isWithinLimits(run) ? { [id]: packRun(run) } : {});
}
