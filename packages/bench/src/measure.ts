import { getHeapSpaceStatistics } from 'node:v8';

const ROUNDS = 40;
const WARM_UP_ROUNDS = 3;

/** Milliseconds that this process has spent computing, which other programs on the machine hardly change. */
function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The best time of one call of each job, in ms. The jobs take turns, so that noise falls on all alike. */
export function bestTimes(jobs: readonly (() => void)[], callsPerRound: number, rounds = ROUNDS): number[] {
  const best = jobs.map(() => Infinity);
  globalThis.gc?.();
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    jobs.forEach((job, index) => {
      const start = cpuTime();
      for (let call = 0; call < callsPerRound; call++) job();
      if (round >= 0) best[index] = Math.min(best[index], (cpuTime() - start) / callsPerRound);
    });
  }
  return best;
}

const heapInUse = () => getHeapSpaceStatistics().reduce((sum, space) => sum + space.space_used_size, 0);

/** The bytes that one call of a warm job adds to the heap, as the median of some calls, less the cost of looking. */
export function bytesAllocated(job: () => void): number {
  const growth = (action: () => void) => {
    const samples = Array.from({ length: 21 }, () => {
      const before = heapInUse();
      action();
      return heapInUse() - before;
    });
    return samples.sort((first, second) => first - second)[10];
  };
  return Math.max(growth(job) - growth(() => {}), 0);
}
