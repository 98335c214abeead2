import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';
import { along } from './curves.ts';

export function naive(report: Report) {
  let [curve, progress, playsLeft] = [0, 0, 0];

  return {
    play: ({ value }: Input) =>
      ([curve, progress, playsLeft] = [value, 0, 4]),
    update(dt: number) {
      if (playsLeft === 0) return;
      progress += dt / 810;
      if (progress < 1) return;
      progress = 0; // ✗ Each turn drops the rest of its frame.
      report(--playsLeft > 0 ? 'repeated' : 'tweened');
    },
    read: () => ({
      drop: along(curve, playsLeft % 2 ? 1 - progress : progress),
    }),
  };
}
