import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cubicBezier, ease, smooth, steps, tween } from '../index.ts';
import { FRAME, PROPERTY } from '../testing/drive.ts';

test.each(Object.entries(ease))('%s runs from 0 to 1 without a jump', (_name, curve) => {
  expect([Math.abs(curve(0)), curve(1)]).toEqual([0, 1]);
  const moves = Array.from({ length: 10_000 }, (_, step) => curve((step + 1) / 10_000) - curve(step / 10_000));
  expect(Math.max(...moves.map(Math.abs))).toBeLessThan(0.02);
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

const back = (overshoot) => (at) => (overshoot + 1) * at ** 3 - overshoot * at ** 2;
const elastic = (period) => (at) => 2 ** (10 * (at - 1)) * Math.cos(((at - 1) * 2 * Math.PI) / period);
const arcs = (at) => Math.min(...[0, 6, 9, 10.5].map((peak, nth) => (11 * at - peak) ** 2 / 16 + 1 - 4 ** -nth));

/** Each family's `in` curve in the engine's own maths, and the one that its `inOut` is made of, if that differs. */
const FAMILIES = {
  Quad: [(at) => at ** 2],
  Cubic: [(at) => at ** 3],
  Quart: [(at) => at ** 4],
  Quint: [(at) => at ** 5],
  Sine: [(at) => 1 - Math.cos((at * Math.PI) / 2)],
  Expo: [(at) => 1024 ** (at - 1)],
  Circ: [(at) => 1 - Math.cos(Math.asin(at))],
  Back: [back(1.70158), back(1.70158 * 1.525)],
  Elastic: [elastic(0.3), elastic(0.45)],
  Bounce: [(at) => 1 - arcs(1 - at)],
};

test.each(Object.entries(FAMILIES))('the %s curves follow their formula', (family, [curve, half = curve]) => {
  for (let at = 0.005; at < 1; at += 0.01) {
    expect(ease[`in${family}`](at)).toBeCloseTo(curve(at), 12);
    expect(ease[`out${family}`](1 - at)).toBeCloseTo(1 - curve(at), 12);
    expect(ease[`inOut${family}`](at / 2)).toBeCloseTo(half(at) / 2, 12);
    expect(ease[`inOut${family}`](1 - at / 2)).toBeCloseTo(1 - half(at) / 2, 12);
  }
});

const bezier = (first, second, at) => 3 * (1 - at) ** 2 * at * first + 3 * (1 - at) * at ** 2 * second + at ** 3;

test('a cubic Bézier passes through the points of its curve, and has exact ends', () => {
  const across = fc.integer({ min: 0, max: 20 }).map((twentieths) => twentieths / 20);
  const up = fc.double({ min: -3, max: 3, noNaN: true });
  const holds = (x1, y1, x2, y2) => {
    const curve = cubicBezier(x1, y1, x2, y2);
    expect([-1, 0, 1, 2].map(curve)).toEqual([0, 0, 1, 1]);
    for (let at = 0.005; at < 1; at += 0.01) expect(curve(bezier(x1, x2, at))).toBeCloseTo(bezier(y1, y2, at), 9);
  };
  const upright = [
    [1, 0, 0, 1],
    [0, 1, 0, 1],
    [1, 0, 1, 0],
  ] as never;
  fc.assert(fc.property(across, up, across, up, holds), { ...PROPERTY, examples: upright });
  expect(cubicBezier(1, 0, 0, 1)(0.5)).toBe(0.5);
});

test('steps jump where CSS has them jump', () => {
  const points = [0, 0.49, 0.5, 0.99, 1];
  expect(points.map(steps(2))).toEqual([0, 0, 0.5, 0.5, 1]);
  expect(points.map(steps(2, 'start'))).toEqual([0.5, 0.5, 1, 1, 1]);
  expect(points.map(steps(2, 'none'))).toEqual([0, 0, 1, 1, 1]);
  expect(points.map(steps(2, 'both'))).toEqual([1 / 3, 1 / 3, 2 / 3, 2 / 3, 1]);
  expect(steps(100)(0.29)).toBe(0.29); // 0.29 × 100 is just under 29.
});

test('a tween is exactly at its end after frames that sum to just under its duration', () => {
  let elapsed = 0;
  for (let frame = 0; frame < 60; frame++) elapsed += FRAME;
  expect(elapsed).toBeLessThan(1000);
  expect(tween(elapsed, { to: 100, duration: 1000 })).toBe(100);
  expect(tween(elapsed, { to: 100, delay: 1000, duration: 0 })).toBe(100);
});

test('a tween with a duration of 0 jumps when its delay is over', () => {
  const options = { from: 10, to: 30, delay: 100, duration: 0 };
  expect([-Infinity, 99, 100, Infinity].map((time) => tween(time, options))).toEqual([10, 10, 30, 30]);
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
  expect(() => tween(5, { duration: -1 })).toThrow(/^duration .* -1$/);
  expect(() => cubicBezier(1.5, 0, 1, 1)).toThrow(/^x1 .* 1.5$/);
  expect(() => cubicBezier(0, 0, -1, 1)).toThrow(/^x2 .* -1$/);
  expect(() => cubicBezier(0, NaN, 1, 1)).toThrow(/^y1 .* NaN$/);
  expect(() => steps(0)).toThrow(/^count .* 0$/);
  expect(() => steps(1, 'none')).toThrow(/^count .* 2 or more, got 1$/);
  expect(() => steps(2, 'middle' as never)).toThrow(/^jump .* "middle"$/);
  expect(() => tween(NaN, { duration: 1 })).toThrow(/^elapsed .* NaN$/);
});
