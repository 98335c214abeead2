import { expect, test } from 'vitest';
import { watchClock } from './clock-watch.ts';

test.each([
  [0.1, undefined],
  [1, undefined],
  [16.7, 17],
  [100, 100],
])('a clock that moves in steps of %f ms is disclosed as %s, also at 10 frames a second', (grain, disclosed) => {
  let time = 0;
  const watch = watchClock(() => Math.floor((time += 0.0005) / grain) * grain);
  for (let frame = 0; frame < 600; frame++) {
    time += 100.037;
    watch.sample();
  }
  expect(watch.coarseStep()).toBe(disclosed);
});
