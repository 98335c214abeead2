import type { Badge } from '../contract.ts';
import { t } from './messages/menu.ts';

const opened = { atLeast: 1 };

// oxfmt-ignore
export const BADGES: readonly Badge[] = [
  { id: 'bank-open', name: t.later('badge.open'), goal: t.later('badge.open.goal'), emblem: 'key',
    needs: { opened } },
  { id: 'bank-unseen', name: t.later('badge.unseen'), goal: t.later('badge.unseen.goal'), emblem: 'lantern',
    needs: { opened, caught: { atMost: 0 }, rivals: { atLeast: 3 } } },
  { id: 'bank-nerve', name: t.later('badge.nerve'), goal: t.later('badge.nerve.goal'), emblem: 'rattlesnake',
    needs: { closeCalls: { atLeast: 3 } } },
  { id: 'bank-brazen', name: t.later('badge.brazen'), goal: t.later('badge.brazen.goal'), emblem: 'horseshoe',
    needs: { opened, caught: { atLeast: 2 } } },
  { id: 'bank-career', name: t.later('badge.career'), goal: t.later('badge.career.goal'), emblem: 'moneybag',
    needs: { 'total.opened': { atLeast: 10 } } },
  { id: 'bank-quick', name: t.later('badge.quick'), goal: t.later('badge.quick.goal'), emblem: 'boot',
    needs: { opened, caught: { atMost: 0 }, closeCalls: { atLeast: 2 } } },
];
