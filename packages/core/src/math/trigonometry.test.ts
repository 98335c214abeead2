import { expect, test } from 'vitest';
import { angleDifference, atan2, cos, createRandom, lerpAngle, sin, wrapAngle } from '../index.ts';

const { PI } = Math;

test("they agree with the engine's to 1e-13 within sixteen turns", () => {
  const random = createRandom(1);
  let worst = 0;
  for (let count = 0; count < 50_000; count++) {
    const [x, y] = [random.between(-100, 100), random.between(-100, 100)];
    const errors = [sin(x) - Math.sin(x), cos(x) - Math.cos(x), atan2(y, x) - Math.atan2(y, x)];
    worst = Math.max(worst, ...errors.map(Math.abs));
  }
  expect(worst).toBeLessThan(1e-13);
});

test('the axes are exact, so that driving straight stays straight', () => {
  expect([0, PI / 2, PI, -PI / 2].map((angle) => [sin(angle) + 0, cos(angle) + 0])).toEqual([
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ]);
  expect([atan2(0, 2), atan2(2, 0), atan2(0, -2), atan2(-2, 0), atan2(0, 0)]).toEqual([0, PI / 2, PI, -PI / 2, 0]);
});

test('angles wrap, and turn the shorter way', () => {
  expect(wrapAngle(7 * PI + 1)).toBeCloseTo(1 - PI, 12);
  expect(wrapAngle(PI)).toBe(-PI);
  expect(angleDifference(PI - 0.1, 0.1 - PI)).toBeCloseTo(0.2, 12);
  expect(lerpAngle(0.1, 2 * PI - 0.3, 0.5)).toBeCloseTo(-0.1, 12);
});
