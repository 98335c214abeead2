import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ease, smooth, tween } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';

test.each(Object.entries(ease))('%s runs from 0 to 1 without a jump', (_name, curve) => {
  expect(curve(0)).toBeCloseTo(0, 12);
  expect(curve(1)).toBeCloseTo(1, 12);
  for (let step = 0; step < 1000; step++)
    expect(Math.abs(curve((step + 1) / 1000) - curve(step / 1000))).toBeLessThan(0.02);
});

test('the curves have their textbook shapes', () => {
  const { inQuad, outQuad, inOutQuad, inCubic, outCubic, inOutCubic } = ease;
  expect([inQuad, outQuad, inOutQuad].map((curve) => curve(0.25))).toEqual([1 / 16, 7 / 16, 1 / 8]);
  expect([inCubic, outCubic, inOutCubic].map((curve) => curve(0.75))).toEqual([27 / 64, 63 / 64, 15 / 16]);
  expect(ease.outSine(1 / 3)).toBeCloseTo(0.5, 12);
  expect(ease.outBack(0.58)).toBeCloseTo(1.1, 3);
  expect(ease.outElastic(0.15)).toBeCloseTo(1 + 2 ** -1.5, 12);
  expect(ease.outBounce(1.5 / 2.75)).toBeCloseTo(0.75, 12);
});

test('a tween waits, moves and rests', () => {
  const options = { from: 10, to: 30, delay: 100, duration: 200, ease: ease.inQuad };
  expect([-Infinity, 100, 200, 300, Infinity].map((time) => tween(time, options))).toEqual([10, 10, 15, 30, 30]);
});

test('with a half-life of 100, from 0 to 8 is at 7 after 300, however that is cut', () => {
  expect(smooth(0, 8, 100, 300)).toBe(7);
  const holds = (cuts) => {
    const times = [0, ...cuts.sort((first, second) => first - second), 300];
    const value = times.slice(1).reduce((sofar, time, index) => smooth(sofar, 8, 100, time - times[index]), 0);
    expect(value).toBeCloseTo(7, 12);
  };
  fc.assert(fc.property(fc.array(fc.double({ min: 0, max: 300, noNaN: true })), holds), PROPERTY);
});

test('smoothing stays put for a step of 0, and arrives after a huge one', () => {
  expect([smooth(0.1, 8, 100, 0), smooth(0.1, 8, 1, 1e300)]).toEqual([0.1, 8]);
});

test('refuses nonsense by name', () => {
  expect(() => smooth(0, 1, 0, 16)).toThrow(/^halfLife .* 0$/);
  expect(() => smooth(0, 1, 100, -1)).toThrow(/^dt .* -1$/);
  expect(() => tween(5, { duration: 0 })).toThrow(/^duration .* 0$/);
  expect(() => tween(NaN, { duration: 1 })).toThrow(/^elapsed .* NaN$/);
});
