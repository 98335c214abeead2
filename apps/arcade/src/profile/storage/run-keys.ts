// Which runs are stored, and under which keys. Nothing here unpacks one, so the lobby can load it cheaply.
import type { Profile } from '../model/schema.ts';
import { storage } from './storage.ts';

// Each run has a key of its own, so that a full store costs a replay and never a score.
export const RUN = 'run:';
const RECENT_RUNS = 20;

const recordIds = ({ boards }: Profile) => Object.values(boards).flatMap(({ entries }) => entries[0]?.id ?? []);

export const holdsRecord = (profile: Profile, id: string) => recordIds(profile).includes(id);

/** The ids of the runs worth keeping, the most valuable last. */
export const keptIds = (profile: Profile) => [
  ...profile.history.slice(-RECENT_RUNS).map(({ id }) => id),
  ...recordIds(profile),
];

export const packedReplay = (id: string) => storage.read(RUN + id);

/** The keys of the stored runs, in the order in which a full store gives them up. They are looked up only when it does. */
export function* runsInEvictionOrder(profile: Profile): Iterable<string> {
  const kept = keptIds(profile).map((id) => RUN + id);
  yield* storage.keys(RUN).sort((a, b) => kept.lastIndexOf(a) - kept.lastIndexOf(b));
}

/** The keys of the runs that hold no record. */
export function* spareRuns(profile: Profile): Iterable<string> {
  for (const key of runsInEvictionOrder(profile)) if (!holdsRecord(profile, key.slice(RUN.length))) yield key;
}
