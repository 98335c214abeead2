import type { Game } from '../game.ts';
import { BADGES } from './badges.ts';
import { DAILY_RACES, RALLY_OPTIONS, type RallyOptions } from './rules/options.ts';
import type { Rally } from './rules/rally.ts';
import { COUNT_IN } from './rules/tuning.ts';
import { RULES_VERSION } from './rules/versions.ts';
import { boardFor, isOutdated, longest, remarks, summarise } from './summary.ts';

export const rally: Game<RallyOptions, Rally> = {
  id: 'rally',
  title: 'Canyon Rally',
  tagline: 'Drift, boost, win',
  order: 2,
  tint: '#1fa5a0',
  rulesVersion: RULES_VERSION,
  isOutdated,
  options: RALLY_OPTIONS,
  seedSpoils: false,
  countIn: () => COUNT_IN,
  longest,
  remarks,
  board: boardFor,
  summarise,
  loadRules: async () => (await import('./rules/index.ts')).rules,
  load: async () => (await import('./view/presentation.ts')).presentation,
  badges: BADGES,
  dailies: DAILY_RACES,
};
