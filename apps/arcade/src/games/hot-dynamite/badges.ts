import type { Badge } from '../contract.ts';
import { t } from './messages/menu.ts';

const won = { atLeast: 1 };

// oxfmt-ignore
export const BADGES: readonly Badge[] = [
  { id: 'dynamite-win', name: t.later('badge.win'), goal: t.later('badge.win.goal'), emblem: 'dynamite',
    needs: { won } },
  { id: 'dynamite-clean', name: t.later('badge.clean'), goal: t.later('badge.clean.goal'), emblem: 'horseshoe',
    needs: { won, catches: { atLeast: 5 }, fumbles: { atMost: 0 } } },
  { id: 'dynamite-spark', name: t.later('badge.spark'), goal: t.later('badge.spark.goal'), emblem: 'lantern',
    needs: { closeCalls: { atLeast: 3 } } },
  { id: 'dynamite-fastball', name: t.later('badge.fastball'), goal: t.later('badge.fastball.goal'), emblem: 'chili',
    needs: { fastballs: { atLeast: 8 } } },
  { id: 'dynamite-comeback', name: t.later('badge.comeback'), goal: t.later('badge.comeback.goal'), emblem: 'campfire',
    needs: { won, comebacks: { atLeast: 1 } } },
  { id: 'dynamite-veteran', name: t.later('badge.veteran'), goal: t.later('badge.veteran.goal'), emblem: 'pickaxe',
    needs: { 'total.catches': { atLeast: 200 } } },
];
