import { expect, test } from 'vitest';
import { isOnBeat } from './beat.ts';

test.each([4, 10, 25])('a second holds twenty beats of 50 ms, in frames of %i ms', (gap) => {
  const times = Array.from({ length: 1000 / gap }, (_, frame) => (frame + 1) * gap);
  expect(times.filter((time) => isOnBeat(50, time, gap))).toHaveLength(20);
});
