import { createLedger, reactionPoints } from '@sundown/core';
import { streakBonus } from '@sundown/core';
import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';
import { roundAt, SCORING, sinceDraw } from './duel.ts';

export function exact(report: Report) {
  const ledger = createLedger({
    lines: ['speed', 'streak', 'tooSoon'],
  });
  let won = -1;

  return {
    // `now` is the press's own time stamp.
    shoot({ now }: Input) {
      if (won === roundAt(now)) return;
      if (sinceDraw(now) < 0) {
        ledger.add('tooSoon', -300);
        return ledger.endStreak();
      }
      won = roundAt(now);
      report('hit');
      ledger.add('speed', reactionPoints(sinceDraw(now), SCORING));
      const before = ledger.extendStreak();
      ledger.add('streak', streakBonus(before, { each: 50 }));
    },
    update() {},
    read: () => ({ ...ledger.lines, total: ledger.total }),
  };
}
