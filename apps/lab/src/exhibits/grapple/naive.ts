import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let [hero, hook, post] = [0, 0, 292];
  let phase = 'returned';
  const enter = (next: string) => report((phase = next));

  return {
    throw({ value: distance }: Input) {
      if (phase !== 'returned' && phase !== 'arrived') return;
      [hero, hook, post] = [0, 0, distance];
      enter('thrown');
    },
    update(dt: number) {
      if (phase === 'thrown') {
        hook += 0.9 * dt;
        // ✗ Looks only where the hook is now, not where it passed.
        if (Math.abs(hook - post) <= 14) enter('hit');
        else if (hook >= 340) enter('missed');
      } else if (phase === 'hit') {
        hero = Math.min(hero + 0.4 * dt, hook);
        if (hero === hook) enter('arrived');
      } else if (phase === 'missed') {
        hook = Math.max(hook - 0.6 * dt, 0);
        if (hook === 0) enter('returned');
      }
    },
    read: () => ({ hero, post, hook }),
  };
}
