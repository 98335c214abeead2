import * as v from 'valibot';
import type { Badge } from '../../games/contract.ts';
import { Refusal } from '../../games/refusal.ts';
import { validate, recordOf, refuseNewer } from '../../runs/validate.ts';
import { decodeText, parseJson } from '../../runs/formats/json.ts';
import { LIMITS, refusePast } from '../../runs/limits.ts';
import { advanceSummedBadges } from '../model/badges.ts';
import { instantAfter } from '../model/clock.ts';
import { mergeProfiles } from '../model/merge.ts';
import { EXPORT_FORMAT } from './export.ts';
import { hasFinishedReplay, keepReplays } from './replays.ts';
import { readProfile, type Profile } from '../model/schema.ts';
import { profile, updateProfile } from './store.ts';

const Export = v.object({
  format: v.literal(EXPORT_FORMAT),
  profile: v.looseObject({}),
  /** Packed, by id. Each is checked when it is opened. */
  runs: recordOf(v.pipe(v.string(), v.maxLength(LIMITS.unpacked), v.regex(/^[\w-]+$/)), LIMITS.profilePart),
});

/** Checked before the merge, to bound its work, and after it, so that repeated imports can't pile up. */
function refuseOversized(candidate: Partial<Profile>, code: 'limit.profile' | 'limit.mergedProfile') {
  for (const part of ['settings', 'boards', 'tallies', 'badges', 'owned', 'days', 'tracks'] as const) {
    const limit = part === 'days' ? LIMITS.days : LIMITS.profilePart;
    const entries: unknown = candidate[part];
    if (entries instanceof Object) refusePast(limit, Object.keys(entries).length, code, { part });
  }
}

/** An import removes no track, and brings back one that was removed here. */
function withTracksRevived(theirs: Profile, { tracks: ours }: Profile): Profile {
  const tracks = Object.entries(theirs.tracks).flatMap(([id, track]) => {
    const wasRemoved = Object.hasOwn(ours, id) && !ours[id].code;
    return track.code ? [[id, wasRemoved ? { ...track, at: instantAfter(ours[id].at) } : track] as const] : [];
  });
  return { ...theirs, tracks: Object.fromEntries(tracks) };
}

/** Merges an export in, and returns the badges that this earns. A refusal leaves everything as it was. */
export function importProfile(bytes: Uint8Array): Badge[] {
  refusePast(LIMITS.exportFile, bytes.length, 'limit.file');
  const data = parseJson(decodeText(bytes), 'file') as Record<string, unknown>;
  if ('actions' in data) throw new Refusal('file.isRun');
  if ('corners' in data) throw new Refusal('file.isTrack', { wanted: 'profile' });
  // A profile that was set aside, and has since been mended or become readable, comes without the wrapping.
  const wrapped = 'epoch' in data ? { format: EXPORT_FORMAT, profile: data, runs: {} } : data;
  if (!('profile' in wrapped)) throw new Refusal('file.noProfile');
  refuseNewer(wrapped.format, EXPORT_FORMAT, 'file');
  const { profile: stated, runs } = validate(Export, wrapped, 'file');
  refuseOversized(stated, 'limit.profile');
  const theirs = readProfile(stated, 'profile');
  const badges = updateProfile((draft) => {
    refuseOversized(
      Object.assign(draft, mergeProfiles(draft, withTracksRevived(theirs, draft))),
      'limit.mergedProfile',
    );
    return advanceSummedBadges(draft, Date.now());
  });
  keepReplays(profile.peek(), Object.fromEntries(Object.entries(runs).filter(([id]) => !hasFinishedReplay(id))));
  return badges;
}
