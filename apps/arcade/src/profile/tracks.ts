// “Your tracks”: the editor's drafts and the tracks that were opened from a link or a file, in one list.
import { computed } from '@preact/signals';
import { LIMITS, refusePast } from '../runs/limits.ts';
import { instantAfter, unlessFuture } from './model/clock.ts';
import type { KeptTrack } from './model/schema.ts';
import { trimTracks } from './model/tracks.ts';
import { profile, refreshProfile, updateProfile } from './storage/store.ts';

export type YourTrack = Required<KeptTrack> & { id: string };

/** The latest first. A draft's road may have faults. */
export const yourTracks = computed(() =>
  Object.entries(profile.value.tracks)
    .flatMap(([id, { code, ...rest }]): YourTrack[] => (code ? [{ id, code, ...rest }] : []))
    .sort((a, b) => b.at - a.at),
);

function put(id: string, track: Omit<KeptTrack, 'at'>) {
  updateProfile((draft) => {
    const latest = Math.max(0, ...Object.values(draft.tracks).map(({ at }) => unlessFuture(at)));
    draft.tracks = trimTracks({ ...draft.tracks, [id]: { ...track, at: instantAfter(latest) } });
  });
}

/** Stores a draft under an id from `newId`. Refuses a new one if there are too many. */
export function saveDraft(id: string, code: string) {
  const drafts = yourTracks.peek().filter(({ isDraft }) => isDraft);
  if (!drafts.some((draft) => draft.id === id)) refusePast(LIMITS.drafts, drafts.length + 1, 'limit.drafts');
  put(id, { code, isDraft: true });
}

/** Puts a track at the top of the list, in place of any that has the same `key`. One's own draft is there already. */
export function rememberTrack(key: string, code: string) {
  refreshProfile();
  const kept = yourTracks.peek();
  if (!kept.some((track, index) => track.code === code && (track.isDraft || index === 0)))
    put(key, { code, isDraft: false });
}

/** Its records stay. */
export const removeTrack = (id: string) => put(id, { isDraft: false });
