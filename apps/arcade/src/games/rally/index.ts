import type { Game } from '../game.ts';
import { BADGES } from './badges.ts';
import { RALLY_OPTIONS, type RallyOptions } from './rules/options.ts';
import type { Rally } from './rules/rally.ts';
import { COUNT_IN } from './rules/tuning.ts';
import { RULES_VERSION } from './rules/versions.ts';
import { boardFor, featOf, isOutdated, longest, remarks, describeMeasure, seats, summarise } from './summary.ts';

export const rally: Game<RallyOptions, Rally> = {
  id: 'rally',
  title: () => 'Canyon Rally',
  tagline: () => 'Drift, boost, win',
  order: 2,
  tint: '#1fa5a0',
  messages: { phrase: ({ values }) => String(values?.text) },
  describeMeasure,
  seats,
  rulesVersion: RULES_VERSION,
  isOutdated,
  options: RALLY_OPTIONS,
  seedSpoils: false,
  countIn: () => COUNT_IN,
  longest,
  remarks,
  board: boardFor,
  summarise,
  featOf,
  loadRules: async () => (await import('./rules/index.ts')).rules,
  badges: BADGES,
};
