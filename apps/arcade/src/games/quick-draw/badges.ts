import type { Badge } from '../contract.ts';
import { t } from './messages/menu.ts';
import { TRICKS } from './rules/duel/tricks.ts';

const atLeast = (value: number) => ({ atLeast: value });

// oxfmt-ignore
export const BADGES: readonly Badge[] = [
  { id: 'draw-perfect', name: t.later('badge.perfect'), goal: t.later('badge.perfect.goal'), emblem: 'revolver',
    needs: { perfectWaves: atLeast(1) } },
  { id: 'draw-deputy', name: t.later('badge.deputy'), goal: t.later('badge.deputy.goal'), emblem: 'star',
    when: { mode: 'classic' }, needs: { perfectWaves: atLeast(5) } },
  { id: 'draw-marshal', name: t.later('badge.marshal'), goal: t.later('badge.marshal.goal'), emblem: 'hat',
    when: { mode: 'classic' }, needs: { score: atLeast(9000) } },
  { id: 'draw-rattler', name: t.later('badge.rattler'), goal: t.later('badge.rattler.goal'), emblem: 'rattlesnake',
    needs: { realMedian: { atMost: 250 }, hits: atLeast(12) } },
  { id: 'draw-steady', name: t.later('badge.steady'), goal: t.later('badge.steady.goal'), emblem: 'cactus',
    needs: { realSpread: { atMost: 30 }, hits: atLeast(12) } },
  { id: 'draw-bounty', name: t.later('badge.bounty'), goal: t.later('badge.bounty.goal'), emblem: 'moneybag',
    when: { mode: 'bounty' }, needs: { won: atLeast(1) } },
  { id: 'draw-stars', name: t.later('badge.stars'), goal: t.later('badge.stars.goal'), emblem: 'life',
    needs: { stars: atLeast(3) } },
  { id: 'draw-bottles', name: t.later('badge.bottles'), goal: t.later('badge.bottles.goal'), emblem: 'wheel',
    needs: { bottles: atLeast(36) } },
  { id: 'draw-safe', name: t.later('badge.safe'), goal: t.later('badge.safe.goal'), emblem: 'key',
    needs: { tumblers: atLeast(3) } },
  { id: 'draw-midnight', name: t.later('badge.midnight'), goal: t.later('badge.midnight.goal'), emblem: 'skull',
    when: { mode: 'bounty', poster: 'dolores' }, needs: { won: atLeast(1) } },
  { id: 'draw-ladder', name: t.later('badge.ladder'), goal: t.later('badge.ladder.goal'), emblem: 'stallion',
    needs: { rivalsBeaten: atLeast(5) } },
  { id: 'draw-tricks', name: t.later('badge.tricks'), goal: t.later('badge.tricks.goal'), emblem: 'lasso',
    needs: { tricksWon: atLeast(TRICKS.length) } },
  { id: 'draw-clockwork', name: t.later('badge.clockwork'), goal: t.later('badge.clockwork.goal'), emblem: 'lantern',
    needs: { realCountdown: { atMost: 30 } } },
  { id: 'draw-veteran', name: t.later('badge.veteran'), goal: t.later('badge.veteran.goal'), emblem: 'boot',
    needs: { 'total.hits': atLeast(500) } },
];
