import { expect, test } from 'vitest';
import { createLatePressLoop, createPressClock } from './late-presses.ts';

const press = (at, player = 0) => ({ step: 0, at, player, type: 0, value: 8 });

/** The stops of the step from 1,000 to 1,008, each as its time, whether it has an action, `now` and `settled`. */
function stopsOf(actions, options = {}) {
  const clock = createPressClock();
  const stops = [];
  const moved = { now: 0, settled: 0 };
  const step = createLatePressLoop(clock, {
    ...options,
    run({ at, action, elapsed, settling }) {
      stops.push([at, action !== undefined, (moved.now += elapsed), (moved.settled += settling)]);
      expect(clock).toMatchObject(moved);
    },
  });
  step([], 1000);
  step(actions, 1008);
  return stops.slice(1);
}

test('without a press, the settled clock trails by 150 ms', () => {
  expect(stopsOf([])).toEqual([[1008, false, 1008, 858]]);
});

test('a press counts at its stamp and settles all before it, and no clock runs back', () => {
  expect(stopsOf([press(900), press(880), press(1003)])).toEqual([
    [900, true, 1000, 900],
    [880, true, 1000, 900],
    [1003, true, 1003, 1003],
    [1008, false, 1008, 1003],
  ]);
});

test('a quick seat’s press leaves a slower seat its time', () => {
  expect(stopsOf([press(1003, 0), press(900, 1)], { settles: ({ player }) => player === 1 })).toEqual([
    [1003, true, 1003, 853],
    [900, true, 1003, 900],
    [1008, false, 1008, 900],
  ]);
});

test('in order, what fell due comes before each press, and no press before an earlier one', () => {
  expect(stopsOf([press(1003), press(900)], { inOrder: true })).toEqual([
    [1003, false, 1003, 853],
    [1003, true, 1003, 1003],
    [1003, false, 1003, 1003],
    [1003, true, 1003, 1003],
    [1008, false, 1008, 1003],
  ]);
});

test('a press from the future counts at the end of its step, and one without a time not at all', () => {
  expect(stopsOf([press(NaN), press(5000)])).toEqual([
    [1008, true, 1008, 1008],
    [1008, false, 1008, 1008],
  ]);
});
