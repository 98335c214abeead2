import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let stunned = 0;

  return {
    hit() {
      stunned = 1000; // ✗ Steady hits never let him go.
      report('stunned');
    },
    update(dt: number) {
      if (stunned === 0) return;
      // ✗ A stun starts and ends on a frame, not on time.
      stunned = Math.max(stunned - dt, 0);
      if (stunned === 0) report('recovered');
    },
    read: () => ({ stunned, immune: false }),
  };
}
