import type { Report } from '../../rig/journal.ts';
import { BOOST, GATES, SPEEDS } from './course.ts';

export function naive(report: Report) {
  const lineUp = () =>
    SPEEDS.map(() => ({ x: 0, splits: [] as number[] }));
  let [karts, time, boost] = [lineUp(), 0, 1];

  return {
    start: () => ([karts, time] = [lineUp(), 0]),
    boost: () => (boost = BOOST),
    coast: () => (boost = 1),
    update(dt: number) {
      time += dt;
      // ✗ Within one frame, whoever is first in the list wins.
      karts.forEach((kart, index) => {
        kart.x += SPEEDS[index] * (index === 0 ? boost : 1) * dt;
        if (kart.x >= GATES[kart.splits.length]) {
          kart.splits.push(time); // ✗ The frame's time, not the kart's.
          if (kart.splits.length === 3) report('finish', 0, index);
        }
      });
    },
    read: () => structuredClone(karts),
  };
}
