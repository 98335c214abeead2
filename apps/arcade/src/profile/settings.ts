import { computed } from '@preact/signals';
import { unlessFuture, instantAfter } from './model/clock.ts';
import { readSettings, type Settings } from './model/settings-schema.ts';
import { profile, updateProfile } from './storage/store.ts';

export const settings = computed(() => readSettings(profile.value));

/** Remapped controls are stored beside the settings, each under a name of its own. */
export function changeSettings(change: Partial<Settings> | Record<`${'keys' | 'pad'}:${string}`, string[]>) {
  updateProfile((draft) => {
    for (const [name, value] of Object.entries(change)) {
      draft.settings[name] = { value, at: instantAfter(unlessFuture(draft.settings[name]?.at)) };
    }
  });
}
