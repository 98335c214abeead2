import { expect, test } from 'vitest';
import { createStickPacer } from './stick-pacer.ts';

/** Gives a value in each frame of 16 ms, and then nothing. Returns each that was sent, with its frame. */
function sent(values, held = [0]) {
  const log = [];
  const pacer = createStickPacer(held, ({ value }, stamp) => log.push([value, stamp / 16]));
  for (let frame = 0; frame < 20; frame++) {
    if (frame in values) pacer.send({ player: 0, type: 0, value: values[frame] }, frame * 16);
    pacer.frame(frame * 16);
  }
  return log.join(' ');
}

test('a press, full strength and a release go at once, and nothing older follows them', () => {
  expect(sent([2, 5, 8, 3, 0, 1])).toBe('2,0 8,2 0,4 1,5');
});

test('a stick that wanders is sent every 96 ms, and ends where it was left', () => {
  expect(sent([1, 2, 3, 4, 5, 6, 7, 6, 5])).toBe('1,0 7,6 5,12');
});

test('what is no held control never waits', () => {
  expect(sent([1, 2, 3], [])).toBe('1,0 2,1 3,2');
});
