import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let bites: number[] = [];
  let [walked, reload] = [0, 430];

  return {
    bite: () => (bites = [...bites, 1520].slice(-3)),
    update(dt: number) {
      // ✗ A stack lasts for whole frames.
      walked += dt * (1 - bites.length / 4);
      bites = bites.map((left) => left - dt).filter((left) => left > 0);
      // ✗ Nobody told the gun about the slow.
      for (reload -= dt; reload <= 0; reload += 430) report('fired');
    },
    read: () => ({ walked, stacks: bites.length }),
  };
}
