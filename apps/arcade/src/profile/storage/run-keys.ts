// Which runs are stored, and under which keys. Nothing here unpacks one, so the lobby can load it cheaply.
import type { Profile } from '../model/schema.ts';
import { storage } from './storage.ts';

// Each run has a key of its own, so that a full store costs a replay and never a score.
export const RUN = 'run:';
const RECENT_RUNS = 20;

const recordIds = ({ boards }: Profile) => Object.values(boards).flatMap(({ entries }) => entries[0]?.id ?? []);

/** The ids of the runs worth keeping, the most valuable last. */
export const keptIds = (profile: Profile) => [
  ...profile.history.slice(-RECENT_RUNS).map(({ id }) => id),
  ...recordIds(profile),
];

export const packedReplay = (id: string) => storage.read(RUN + id);

/** The keys of the stored runs, in the order in which a full store gives them up. */
export function runsInEvictionOrder(profile: Profile): string[] {
  const kept = keptIds(profile).map((id) => RUN + id);
  return storage.keys(RUN).sort((a, b) => kept.lastIndexOf(a) - kept.lastIndexOf(b));
}

/** The keys of the runs that hold no record. */
export function spareRuns(profile: Profile): string[] {
  const records = recordIds(profile).map((id) => RUN + id);
  return runsInEvictionOrder(profile).filter((key) => !records.includes(key));
}
