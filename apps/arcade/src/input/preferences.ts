import { signal } from '@preact/signals';

export interface Preferences {
  autoAccelerate: 'touch' | 'always' | 'never';
  rumble: boolean;
  deadZone: number;
  sensitivity: number;
  /** The remapped controls, under names such as `keys:pairs/peek`. Any other entry is ignored. */
  inputs: Readonly<Record<string, { value: unknown }>>;
}

/** The player's settings for input. The shell keeps them up to date. */
export const preferences = signal<Preferences>({
  autoAccelerate: 'never',
  rumble: false,
  deadZone: 0,
  sensitivity: 1,
  inputs: {},
});
