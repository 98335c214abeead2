import { computed } from '@preact/signals';
import { unlessFuture, instantAfter } from './model/clock.ts';
import { readSettings, type Settings } from './model/settings-schema.ts';
import { amendProfile, profile } from './storage/store.ts';

export const settings = computed(() => readSettings(profile.value));

/** Remapped controls are stored beside the settings, each under a name of its own. */
export function changeSettings(change: Partial<Settings> | Record<`${'keys' | 'pad'}:${string}`, string[]>) {
  amendProfile(({ settings: before }) => ({
    settings: Object.fromEntries(
      Object.entries(change).map(([name, value]) => [
        name,
        { value, at: instantAfter(unlessFuture(before[name]?.at)) },
      ]),
    ),
  }));
}
