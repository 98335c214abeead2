import type { OptionSpec } from '../../contract.ts';
import { TRACK_PLANS } from '../tracks/index.ts';

export type Mode = 'race' | 'cup' | 'trial' | 'versus';
export type KartKey = 'mustang' | 'jackrabbit' | 'bison';
export type Level = 'easy' | 'normal' | 'hard';

export type RallyOptions = Readonly<{ mode: Mode; track: string; kart: KartKey; kart2: KartKey; level: Level }>;

export const LEVEL_NAMES: Record<Level, string> = { easy: 'Greenhorn', normal: 'Deputy', hard: 'Outlaw' };

const KART_CHOICES = [
  { value: 'mustang', label: () => 'Mustang', hint: () => 'Good at everything' },
  { value: 'jackrabbit', label: () => 'Jackrabbit', hint: () => 'Light and nimble' },
  { value: 'bison', label: () => 'Bison', hint: () => 'Heavy and fast' },
];

export const RALLY_OPTIONS: readonly OptionSpec<RallyOptions>[] = [
  {
    key: 'mode',
    label: () => 'Mode',
    choices: [
      { value: 'race', label: () => 'Race', hint: () => 'Three laps against five rivals' },
      { value: 'cup', label: () => 'Cup', hint: () => 'Four tracks, for points' },
      { value: 'trial', label: () => 'Time trial', hint: () => 'You, the clock and your ghost' },
      { value: 'versus', label: () => 'Two players', hint: () => 'A split screen, and four rivals' },
    ],
  },
  {
    key: 'track',
    label: () => 'Track',
    choices: TRACK_PLANS.map(({ key, name, hint }) => ({ value: key, label: () => name, hint: () => hint })),
    appliesTo: ({ mode }) => mode !== 'cup',
  },
  { key: 'kart', label: () => 'Kart', choices: KART_CHOICES },
  { key: 'kart2', label: () => 'Second kart', choices: KART_CHOICES, appliesTo: ({ mode }) => mode === 'versus' },
  {
    key: 'level',
    label: () => 'Rivals',
    choices: [
      { value: 'easy', label: () => LEVEL_NAMES.easy, hint: () => 'They take it easy, and wait for you' },
      { value: 'normal', label: () => LEVEL_NAMES.normal, hint: () => 'A fair fight' },
      { value: 'hard', label: () => LEVEL_NAMES.hard, hint: () => 'Drift, or eat dust' },
    ],
    appliesTo: ({ mode }) => mode !== 'trial',
  },
];
