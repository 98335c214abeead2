import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let firing = false;
  let wait = 0;

  return {
    press: () => (firing = true),
    release: () => (firing = false),
    update(dt: number) {
      wait -= dt;
      if (firing && wait <= 0) {
        report('shot');
        wait = 70; // ✗ Throws away what was left of the frame.
      }
    },
    read: () => ({ firing }),
  };
}
