import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';
import { roundAt, sinceDraw } from './duel.ts';

export function naive(report: Report) {
  const score = { speed: 0, streak: 0, tooSoon: 0, total: 0 };
  let [streak, won] = [0, -1];

  return {
    // ✗ `now` is the time of the frame that noticed the press.
    shoot({ now }: Input) {
      if (won === roundAt(now)) return;
      if (sinceDraw(now) < 0) {
        score.tooSoon -= 300; // ✗ Even if there wasn't 300 to take.
        score.total = Math.max(score.total - 300, 0);
        streak = 0;
        return;
      }
      won = roundAt(now);
      report('hit');
      const speed = 500 - 5 * Math.floor(sinceDraw(now) / 10);
      score.speed += speed;
      score.streak += 50 * streak;
      score.total += speed + 50 * streak++;
    },
    update() {},
    read: () => ({ ...score }),
  };
}
