import type { PartyOptions } from '../common/party/party.ts';
import type { Game } from '../game.ts';
import { PARTY, recordAlone } from '../seat-options.ts';
import { BADGES } from './badges.ts';
import { t } from './messages/menu.ts';
import type { BankJob } from './rules/index.ts';
import { COUNT_IN, LONGEST } from './rules/tuning.ts';

export const bankJob: Game<PartyOptions, BankJob> = {
  ...PARTY,
  id: 'bank-job',
  title: t.later('title'),
  tagline: t.later('tagline'),
  messages: t,
  order: 6,
  tint: '#e8a53a',
  rulesVersion: 1,
  seedSpoils: true,
  countIn: COUNT_IN,
  longest: () => LONGEST,
  badges: BADGES,
  ...recordAlone({ wins: 'lowest', unit: 'time' }, t.later('board.alone')),
  summarise({ result: { rows }, seat = 0 }) {
    const { time, tumblers, caught, closeCalls } = rows[seat];
    const opened = Number(time > 0);
    return { score: time || undefined, stats: { opened, tumblers, caught, closeCalls, rivals: rows.length - 1 } };
  },
  loadRules: () => import('./rules/index.ts'),
};
