import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let [fill, held] = [0, false];

  return {
    press: () => (held = true),
    release() {
      held = false;
      if (fill === 1) fill = 0;
    },
    update(dt: number) {
      if (fill === 1) return;
      // ✗ Held now, so it counts as held for the whole frame.
      fill += held ? dt / 1000 : -dt / 2000;
      fill = Math.min(Math.max(fill, 0), 1);
      if (fill === 1) report('opened');
    },
    read: () => ({ fill }),
  };
}
