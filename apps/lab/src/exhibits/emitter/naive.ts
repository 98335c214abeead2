import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let rate = 0;

  return {
    dig: ({ value }: Input) => (rate = value),
    update(dt: number) {
      // ✗ Rounds the fraction away, every frame.
      const due = Math.round((rate * dt) / 1000);
      // ✗ Caps by the frame, and forgets what it left out.
      for (let made = 0; made < Math.min(due, 2); made++) {
        report('nugget', 0, 1);
      }
    },
    read: () => ({ rate }),
  };
}
