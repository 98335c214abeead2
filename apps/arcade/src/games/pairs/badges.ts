import type { Badge } from '../contract.ts';

export const BADGES: readonly Badge[] = [
  {
    id: 'pairs-first',
    name: 'Dealt In',
    goal: 'Clear a table on your own',
    emblem: 'horseshoe',
    needs: { score: { atLeast: 0 } },
  },
  {
    id: 'pairs-streak',
    name: 'Hot Hand',
    goal: 'Find four pairs in a row',
    emblem: 'campfire',
    needs: { bestStreak: { atLeast: 4 } },
  },
  { id: 'pairs-score', name: 'Tidy Sum', goal: 'Score 3,000', emblem: 'coin', needs: { score: { atLeast: 3000 } } },
  {
    id: 'pairs-par',
    name: 'No Wasted Move',
    goal: 'Clear a table in par moves or fewer',
    emblem: 'key',
    needs: { movesOverPar: { atMost: 0 } },
  },
  {
    id: 'pairs-fast',
    name: 'Express Train',
    goal: 'Clear a normal Solo table in under 30 seconds',
    emblem: 'locomotive',
    when: { mode: 'solo', size: 'normal' },
    needs: { time: { atMost: 29_999 } },
  },
  {
    id: 'pairs-memory',
    name: 'Never Forgets a Face',
    goal: 'Clear 24 cards or more with no avoidable miss',
    emblem: 'lantern',
    needs: { cards: { atLeast: 24 }, avoidable: { atMost: 0 }, score: { atLeast: 0 } },
  },
  {
    id: 'pairs-cardsharp',
    name: 'Sharper Still',
    goal: 'Beat the Cardsharp in Versus',
    emblem: 'rattlesnake',
    needs: { won: { atLeast: 1 }, rivalLevel: { atLeast: 3 } },
  },
  {
    id: 'pairs-regular',
    name: 'Saloon Regular',
    goal: 'Find 250 pairs in all',
    emblem: 'guitar',
    needs: { 'total.pairs': { atLeast: 250 } },
  },
  {
    id: 'pairs-long-streak',
    name: 'Stampede',
    goal: 'Find eight pairs in a row',
    emblem: 'stallion',
    needs: { bestStreak: { atLeast: 8 } },
  },
  {
    id: 'pairs-high-score',
    name: 'Break the Bank',
    goal: 'Score 12,000',
    emblem: 'moneybag',
    needs: { score: { atLeast: 12_000 } },
  },
];
