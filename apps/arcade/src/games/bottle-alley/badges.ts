import type { Badge } from '../contract.ts';
import { t } from './messages/menu.ts';

// oxfmt-ignore
export const BADGES: readonly Badge[] = [
  { id: 'alley-win', name: t.later('badge.win'), goal: t.later('badge.win.goal'), emblem: 'star',
    needs: { place: { atMost: 1 }, rivals: { atLeast: 3 }, score: { atLeast: 1 } } },
  { id: 'alley-cool', name: t.later('badge.cool'), goal: t.later('badge.cool.goal'), emblem: 'cactus',
    needs: { score: { atLeast: 400 }, kegs: { atMost: 0 }, overheats: { atMost: 0 } } },
  { id: 'alley-jugs', name: t.later('badge.jugs'), goal: t.later('badge.jugs.goal'), emblem: 'guitar',
    needs: { jugs: { atLeast: 3 }, rivals: { atLeast: 1 } } },
  { id: 'alley-gold', name: t.later('badge.gold'), goal: t.later('badge.gold.goal'), emblem: 'moneybag',
    needs: { gold: { atLeast: 8 } } },
  { id: 'alley-glass', name: t.later('badge.glass'), goal: t.later('badge.glass.goal'), emblem: 'wheel',
    needs: { 'total.bottles': { atLeast: 500 } } },
  { id: 'alley-cellar', name: t.later('badge.cellar'), goal: t.later('badge.cellar.goal'), emblem: 'lantern',
    needs: { 'total.jugs': { atLeast: 20 } } },
];
