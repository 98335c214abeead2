import { keptIds, packedReplay } from './run-keys.ts';
import { profile, refreshProfile } from './store.ts';

export const EXPORT_FORMAT = 1;

export function exportProfile(): string {
  refreshProfile();
  const runs = Object.fromEntries(keptIds(profile.peek()).map((id) => [id, packedReplay(id)]));
  return JSON.stringify({ format: EXPORT_FORMAT, profile: profile.peek(), runs });
}
