import type { Badge } from '../contract.ts';
import { t } from './messages/menu.ts';

export const BADGES: readonly Badge[] = [
  {
    id: 'pairs-first',
    name: t.later('badge.first'),
    goal: t.later('badge.first.goal'),
    emblem: 'horseshoe',
    needs: { score: { atLeast: 0 } },
  },
  {
    id: 'pairs-streak',
    name: t.later('badge.streak'),
    goal: t.later('badge.streak.goal'),
    emblem: 'campfire',
    needs: { bestStreak: { atLeast: 4 } },
  },
  {
    id: 'pairs-score',
    name: t.later('badge.score'),
    goal: t.later('badge.score.goal'),
    emblem: 'coin',
    needs: { score: { atLeast: 3000 } },
  },
  {
    id: 'pairs-par',
    name: t.later('badge.par'),
    goal: t.later('badge.par.goal'),
    emblem: 'key',
    needs: { movesOverPar: { atMost: 0 } },
  },
  {
    id: 'pairs-fast',
    name: t.later('badge.fast'),
    goal: t.later('badge.fast.goal'),
    emblem: 'locomotive',
    when: { mode: 'solo', size: 'normal' },
    needs: { time: { atMost: 29_999 } },
  },
  {
    id: 'pairs-memory',
    name: t.later('badge.memory'),
    goal: t.later('badge.memory.goal'),
    emblem: 'lantern',
    needs: { cards: { atLeast: 24 }, avoidable: { atMost: 0 }, score: { atLeast: 0 } },
  },
  {
    id: 'pairs-cardsharp',
    name: t.later('badge.cardsharp'),
    goal: t.later('badge.cardsharp.goal'),
    emblem: 'rattlesnake',
    needs: { won: { atLeast: 1 }, rivalLevel: { atLeast: 3 } },
  },
  {
    id: 'pairs-regular',
    name: t.later('badge.regular'),
    goal: t.later('badge.regular.goal'),
    emblem: 'guitar',
    needs: { 'total.pairs': { atLeast: 250 } },
  },
  {
    id: 'pairs-long-streak',
    name: t.later('badge.long-streak'),
    goal: t.later('badge.long-streak.goal'),
    emblem: 'stallion',
    needs: { bestStreak: { atLeast: 8 } },
  },
  {
    id: 'pairs-high-score',
    name: t.later('badge.high-score'),
    goal: t.later('badge.high-score.goal'),
    emblem: 'moneybag',
    needs: { score: { atLeast: 12_000 } },
  },
];
