import { signal } from '@preact/signals';
import { Refusal } from '../../games/refusal.ts';
import { newId } from '../../profile/model/schema.ts';
import { refreshProfile } from '../../profile/storage/store.ts';
import { saveDraft, yourTracks } from '../../profile/tracks.ts';

/** Keeps one draft in the profile. It gets an id when it is first saved, so a track that was only looked at leaves none. */
export function createSaver(stored?: { id: string; code: string }) {
  const saved = signal(stored);
  /** Why the last change could not be saved. */
  const refusal = signal<string | undefined>(undefined);

  function save(code: string) {
    refreshProfile();
    const last = saved.value;
    // If another tab has changed or deleted it meanwhile, that stands, and this goes on as a draft of its own.
    const isOurs = last && yourTracks.value.some((track) => track.id === last.id && track.code === last.code);
    if (isOurs && last.code === code) return;
    const id = isOurs ? last.id : newId();
    try {
      saveDraft(id, code);
      saved.value = { id, code };
      refusal.value = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.value = error.message;
    }
  }
  return { saved, refusal, save };
}

export type Saver = ReturnType<typeof createSaver>;
