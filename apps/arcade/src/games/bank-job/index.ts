import type { PartyOptions } from '../common/party/party.ts';
import type { Game } from '../game.ts';
import { PARTY } from '../seat-options.ts';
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
  // In company another's safe can end the game, so only a robber alone plays against the clock.
  board: ({ players, computers }) =>
    players === '1' && computers === '0' ? { key: 'alone', wins: 'lowest', unit: 'time' } : undefined,
  describeMeasure: (key) => (key === 'alone' ? t('board.alone') : undefined),
  summarise({ result: { rows }, seat = 0 }) {
    const { time, tumblers, caught, closeCalls } = rows[seat];
    const opened = Number(time > 0);
    return { score: time || undefined, stats: { opened, tumblers, caught, closeCalls, rivals: rows.length - 1 } };
  },
  loadRules: () => import('./rules/index.ts'),
};
