import { finite, positive, whole } from '../check.ts';

/** How a value, such as a time window or a speed, changes from level to level. */
export interface Ladder {
  /** The value at level 0. */
  start: number;
  /** Each level moves the value `by` so much, up or down, `until` it gets there. Then the next stage takes over. */
  stages: readonly { by: number; until: number }[];
}

/** The value after climbing `level` rungs. Past the last stage it stays. */
export function ladderValue(level: number, { start, stages }: Ladder): number {
  let left = whole('level', level, 0);
  let value = finite('start', start);
  for (const { by, until } of stages) {
    const gap = finite('until', until) - value;
    // The slack keeps 0.3 / 0.1 at three rungs.
    const rungs = Math.ceil(Math.abs(gap) / positive('by', by) - 1e-9);
    if (left < rungs) return value + Math.sign(gap) * by * left;
    left -= rungs;
    value = until;
  }
  return value;
}
