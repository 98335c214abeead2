import type { Badge } from '../contract.ts';
import { t } from './messages/menu.ts';

type BadgeId =
  | 'finish'
  | 'win'
  | 'start'
  | 'clean'
  | 'drift'
  | 'lasso'
  | 'dynamite'
  | 'gold'
  | 'cup'
  | 'outlaws'
  | 'hundred';

const named = (id: BadgeId) => ({ id, name: t.later(`badge.${id}.name`), goal: t.later(`badge.${id}.goal`) });

export const BADGES: readonly Badge[] = [
  { ...named('finish'), emblem: 'wheel', needs: { finishes: { atLeast: 1 } } },
  { ...named('win'), emblem: 'horseshoe', needs: { wins: { atLeast: 1 } } },
  { ...named('start'), emblem: 'boot', needs: { startBoosts: { atLeast: 1 } } },
  { ...named('clean'), emblem: 'cactus', needs: { cleanFinishes: { atLeast: 1 } } },
  { ...named('drift'), emblem: 'rattlesnake', when: { mode: 'trial' }, needs: { topDrifts: { atLeast: 10 } } },
  { ...named('lasso'), emblem: 'hat', needs: { 'total.lassoHits': { atLeast: 10 } } },
  { ...named('dynamite'), emblem: 'dynamite', needs: { 'total.knockouts': { atLeast: 20 } } },
  { ...named('gold'), emblem: 'pickaxe', needs: { medal: { atLeast: 3 } } },
  { ...named('cup'), emblem: 'moneybag', when: { mode: 'cup' }, needs: { cupWins: { atLeast: 1 } } },
  { ...named('outlaws'), emblem: 'stallion', when: { mode: 'cup', level: 'hard' }, needs: { cupWins: { atLeast: 1 } } },
  { ...named('hundred'), emblem: 'locomotive', needs: { 'total.laps': { atLeast: 100 } } },
];
