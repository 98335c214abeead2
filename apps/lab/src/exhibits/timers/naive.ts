import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let [chili, strum, isPaused] = [0, 610, false];

  return {
    cook: () => ([chili, isPaused] = [2010, false]),
    lift: () => (isPaused = true),
    lower: () => (isPaused = false),
    update(dt: number) {
      // ✗ A pause starts and ends on a frame.
      if (chili > 0 && !isPaused && (chili -= dt) <= 0) report('chili');
      if ((strum -= dt) > 0) return;
      strum = 610; // ✗ The beat drags.
      report('strum');
    },
    read: () => ({ chili: Math.max(chili, 0), strum }),
  };
}
