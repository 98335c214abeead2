import { createRandom } from '@sundown/core';
import { CONTENDERS } from '../contenders.ts';
import { bestTimes, bytesAllocated } from '../measure.ts';
import type { Suite, Table } from '../suite.ts';

const FRAME = 1000 / 60;
const COUNTS = [10_000, 100_000];

function measure(title: string, shortest: number, longest: number): Table {
  const rows = COUNTS.flatMap((count) => {
    const random = createRandom(count);
    const intervals = Array.from({ length: count }, () => random.between(shortest, longest));
    const jobs = Object.values(CONTENDERS).map((start) => {
      const advance = start(intervals, () => {});
      return () => advance(FRAME);
    });
    const times = bestTimes(jobs, 1_000_000 / count);
    return Object.keys(CONTENDERS).map((name, index) => [
      count.toLocaleString('en'),
      name,
      (times[index] * 1000).toFixed(0),
      (times[index] / times[0]).toFixed(1),
      (times[index] / times[1]).toFixed(1),
      bytesAllocated(jobs[index]).toLocaleString('en'),
    ]);
  });
  return { title, rows: [['Timers', '', 'µs a step', '× bare loop', '× core', 'Bytes a step'], ...rows] };
}

export const run: Suite = () => [
  measure('Live timers, none due', 3_600_000, 7_200_000),
  measure('Live timers of 1 to 10 s, repeating', 1000, 10_000),
];
