import type { PartyOptions } from '../common/party/party.ts';
import type { Game } from '../game.ts';
import { PARTY, recordAlone } from '../seat-options.ts';
import { BADGES } from './badges.ts';
import { t } from './messages/menu.ts';
import type { HotDynamite } from './rules/index.ts';
import { scoreOf } from './rules/score.ts';
import { COUNT_IN, LONGEST } from './rules/tuning.ts';

export const hotDynamite: Game<PartyOptions, HotDynamite> = {
  ...PARTY,
  id: 'hot-dynamite',
  title: t.later('title'),
  tagline: t.later('tagline'),
  messages: t,
  order: 4,
  tint: '#d9483b',
  rulesVersion: 1,
  countIn: COUNT_IN,
  longest: () => LONGEST,
  badges: BADGES,
  ...recordAlone({ wins: 'highest', unit: 'points' }, t.later('board.alone')),
  summarise({ result: { rows }, seat }) {
    if (seat === undefined) return { stats: {} };
    const { place, catches, closeCalls, fumbles, fastballs, comebacks } = rows[seat];
    const isAlone = rows.length === 1;
    const stats = { won: Number(place === 1 && !isAlone), catches, closeCalls, fumbles, fastballs, comebacks };
    return { score: isAlone ? scoreOf(rows[seat]) : undefined, stats };
  },
  loadRoomRules: async () => (await import('./rules/room.ts')).roomRules,
  loadRules: async () => (await import('./rules/index.ts')).rules,
};
