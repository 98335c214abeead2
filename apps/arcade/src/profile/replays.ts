import { packRun, unpackRun } from '../runs/packing.ts';
import { isWithinLimits, type SignedRun } from '../runs/run.ts';
import type { Profile } from './schema.ts';
import { storage } from './storage.ts';

// Each run has a key of its own, so that a full store costs a replay and never a score.
const RUN = 'run:';
export const RECENT_RUNS = 20;

const recordIds = ({ boards }: Profile) => Object.values(boards).flatMap(({ entries }) => entries[0]?.id ?? []);

/** The ids of the runs worth keeping, the dearest last. */
export const keptIds = (profile: Profile) => [
  ...profile.history.slice(-RECENT_RUNS).map(({ id }) => id),
  ...recordIds(profile),
];

export const packedReplay = (id: string) => storage.read(RUN + id);

export function loadReplay(id: string): SignedRun | undefined {
  const packed = packedReplay(id);
  return packed === undefined ? undefined : unpackRun(packed);
}

/** Stores packed runs by id, and drops every run that is neither recent nor a record. */
export function keepReplays(profile: Profile, packed: Record<string, string>) {
  const kept = new Set(keptIds(profile).map((id) => RUN + id));
  for (const key of storage.keys(RUN)) if (!kept.has(key)) storage.remove(key);
  for (const [id, text] of Object.entries(packed)) if (kept.has(RUN + id)) storage.write(RUN + id, text);
}

export function keepReplay(profile: Profile, id: string, run: SignedRun) {
  keepReplays(profile, isWithinLimits(run) ? { [id]: packRun(run) } : {});
}

/** Gives up the oldest stored run that is no record. False if there is none. */
export function makeRoom(profile: Profile): boolean {
  const records = new Set(recordIds(profile));
  const oldest = keptIds(profile).find((id) => !records.has(id) && storage.readStored(RUN + id) !== undefined);
  if (oldest !== undefined) storage.remove(RUN + oldest);
  return oldest !== undefined;
}
