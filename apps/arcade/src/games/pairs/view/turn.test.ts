import { expect, test } from 'vitest';
import { sitDown } from '../testing/sit-down.ts';
import { isLocalTurn, localSeatToMove } from './turn.ts';

test('a screen picks only for a seat that it has, while its person plays it', () => {
  const { simulation, miss, runTo, handOver } = sitDown({ mode: 'versus', seat2: 'person' });
  const screens = [[0, 1], [1], [0], []].map((shown) => ({ simulation, shown, watching: false }));
  miss(1000);
  expect(screens.map(localSeatToMove)).toEqual([1, 1, undefined, undefined]);
  expect(screens.some(isLocalTurn)).toBe(false);
  runTo(2000);
  expect(screens.map(isLocalTurn)).toEqual([true, true, false, false]);
  expect(isLocalTurn({ ...screens[0], watching: true })).toBe(false);
  handOver(1, 2000);
  expect(screens.some(isLocalTurn)).toBe(false);
});
