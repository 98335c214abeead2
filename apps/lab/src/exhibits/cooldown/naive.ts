import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let [charges, elapsed, duration] = [6, 0, 520];

  return {
    fire() {
      for (; charges > 0; charges--) report('shot');
    },
    hurry: () => (duration = 260), // ✗ Makes the ring jump.
    relax: () => (duration = 520),
    update(dt: number) {
      if (charges === 6 || (elapsed += dt) < duration) return;
      charges++;
      elapsed = 0; // ✗ Spare time never reaches the next charge.
      report('loaded');
    },
    read: () => ({
      fill: charges === 6 ? 1 : elapsed / duration,
      charges,
    }),
  };
}
