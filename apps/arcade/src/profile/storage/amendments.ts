// A long history takes more than a frame to store. So a change in play is stored beside the profile, as an amendment:
// a profile that holds nothing else. Every tab merges it in, and the next to store the whole profile removes it.
import { emptyProfile, newId, readProfile, type Profile } from '../model/schema.ts';
import { storage } from './storage.ts';

const AMENDMENT = 'amendment:';

export type Amendment = Partial<Pick<Profile, 'settings' | 'boards'>>;

export const withAmendment = (profile: Profile, { settings, boards }: Amendment): Profile => ({
  ...profile,
  settings: { ...profile.settings, ...settings },
  boards: { ...profile.boards, ...boards },
});

/** The keys of the amendments that this tab's profile includes. An amendment never changes, so one merge is enough. */
const merged = new Set<string>();

export const hasMergedAmendments = () => merged.size > 0;

/** False if it could be kept only in memory. */
export function storeAmendment(amendment: Amendment, epoch: number): boolean {
  const text = JSON.stringify(readProfile({ ...emptyProfile(epoch), ...amendment }, 'changedProfile'));
  const key = AMENDMENT + newId();
  merged.add(key);
  return storage.write(key, text);
}

/** Hands `merge` each that is new to this tab. One that can't be read may be a newer release's, so it stays. */
export function mergeAmendments(merge: (amendment: Profile) => void) {
  for (const key of storage.keys(AMENDMENT).filter((other) => !merged.has(other))) {
    let amendment;
    try {
      amendment = readProfile(JSON.parse(storage.read(key)!), 'savedProfile');
    } catch {
      continue;
    }
    merge(amendment);
    merged.add(key);
  }
}

export function removeMergedAmendments() {
  for (const key of merged) storage.remove(key);
  merged.clear();
}
