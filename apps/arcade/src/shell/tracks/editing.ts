import { yourTracks } from '../../profile/tracks.ts';

export const linkToDraft = (id: string) => `#/editor/draft/${id}`;

export const linkToCopy = (code: string) => `#/editor/track/${code}`;

/** Opens the editor on the draft that has this code, or else on a copy. */
export function editTrack(code: string) {
  const draft = yourTracks.value.find((track) => track.isDraft && track.code === code);
  location.hash = draft ? linkToDraft(draft.id) : linkToCopy(code);
}
