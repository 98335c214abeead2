import { Refusal } from '../../games/refusal.ts';
import { packRun, unpackRun } from '../../runs/formats/packing.ts';
import { isWithinLimits, type PlayerRun } from '../../runs/run.ts';
import type { Profile } from '../model/schema.ts';
import { holdsRecord, keptIds, packedReplay, RUN, spareRuns } from './run-keys.ts';
import { SET_ASIDE, storage } from './storage.ts';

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
const UNFINISHED = { unfinished: true };

export const isUnfinished = ({ result }: PlayerRun) => 'unfinished' in (result as object);

export function hasFinishedReplay(id: string): boolean {
  const run = tryLoadReplay(id);
  return run !== undefined && !isUnfinished(run);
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

/** Keeps a game so far as the run of a record that it has set, since it may never be finished. */
export function keepRecordRun(profile: Profile, id: string, soFar: Omit<PlayerRun, 'result'>) {
  if (holdsRecord(profile, id)) keepReplay(profile, id, { ...soFar, result: UNFINISHED });
}
