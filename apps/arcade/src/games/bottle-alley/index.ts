import type { PartyOptions } from '../common/party/party.ts';
import type { Game } from '../game.ts';
import { PARTY, recordAlone } from '../seat-options.ts';
import { BADGES } from './badges.ts';
import { t } from './messages/menu.ts';
import type { BottleAlley } from './rules/simulation.ts';
import { COUNT_IN, LONGEST } from './rules/tuning.ts';

export const bottleAlley: Game<PartyOptions, BottleAlley> = {
  ...PARTY,
  id: 'bottle-alley',
  title: t.later('title'),
  tagline: t.later('tagline'),
  messages: t,
  order: 5,
  tint: '#3f8fd6',
  rulesVersion: 1,
  seedSpoils: true,
  countIn: COUNT_IN,
  longest: () => LONGEST,
  badges: BADGES,
  ...recordAlone({ wins: 'highest', unit: 'points' }, t.later('board')),
  summarise({ result: { rows }, seat = 0 }) {
    const { score, ...figures } = rows[seat];
    return { score, stats: { ...figures, rivals: rows.length - 1 } };
  },
  loadRules: async () => (await import('./rules/index.ts')).rules,
};
