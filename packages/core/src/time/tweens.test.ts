import { addEntity, createWorld, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { createTweens, ease, steps } from '../index.ts';
import { DAY, drive, STEPS, timeline } from '../testing/drive.ts';

function start(plan) {
  const world = createWorld();
  const [x, y] = [[0, 10], new Float64Array(400)];
  const tweens = createTweens(world, { channels: { x, y }, curves: { stairs: steps(4) } });
  const entity = addEntity(world);
  tweens.add(entity, { channel: 'x', to: 110, duration: 1000, ...plan });
  const seen = [];
  const look = () => seen.push(Number(x[entity].toFixed(6)));
  return { world, tweens, entity, x, y, seen, look };
}

describe.each(STEPS)('in steps of %d', (step) => {
  test('waits, moves from where it was, ends exactly and comes off', () => {
    const { tweens, entity, x, seen, look } = start({ delay: 200, ease: 'inQuad' });
    const events = drive(tweens, step, { 100: look, 700: look, 1200: null });
    expect([...seen, x[entity], tweens.has(entity)]).toEqual([10, 35, 110, false]);
    expect(timeline(events)).toEqual(['tweened@1200']);
  });

  test('a yoyo retraces its curve, and rests at each end', () => {
    const { tweens, seen, look } = start({ ease: 'inQuad', repeat: 3, repeatDelay: 100, yoyo: true });
    const events = drive(tweens, step, { 1050: look, 1350: look, 2150: look, 3250: look, 9000: look });
    expect(seen).toEqual([110, 66.25, 10, 110, 10]);
    expect(timeline(events)).toEqual(['repeated@1000', 'repeated@2100', 'repeated@3200', 'tweened@4300']);
  });

  test('a plain repeat starts over', () => {
    const { tweens, seen, look } = start({ from: 0, to: 8, repeat: 2, ease: 'stairs' });
    drive(tweens, step, { 0: look, 1000: look, 2250: look, 3000: look });
    expect(seen).toEqual([0, 0, 2, 8]);
  });

  test('one channel pauses while another goes on', () => {
    const { tweens, entity, y, seen, look } = start({});
    tweens.add(entity, { channel: 'y', to: 5, duration: 500 });
    const script = { 200: () => tweens.pause(entity, 'x'), 600: look, 900: () => tweens.resume(entity), 2000: null };
    const events = drive(tweens, step, script);
    expect([seen, y[entity], events.map(({ channel }) => channel)]).toEqual([[30], 5, ['y', 'x']]);
    expect(timeline(events)).toEqual(['tweened@500', 'tweened@1700']);
  });

  test('a new target is reached on time, without a jump', () => {
    const { tweens, entity, seen, look } = start({ repeat: 5 });
    const script = { 600: () => tweens.retarget(entity, 'x', 30), 601: look, 800: look, 3000: look };
    expect(timeline(drive(tweens, step, script))).toEqual(['tweened@1000']);
    expect(seen).toEqual([69.9, 50, 30]);
  });
});

test.each(Object.keys(ease))('%s follows its curve there and back', (name) => {
  const { tweens, entity, x } = start({ ease: name, repeat: 1, yoyo: true });
  for (let time = 4; time <= 2000; time += 4) {
    tweens.update(4);
    expect(x[entity]).toBeCloseTo(10 + 100 * ease[name](1 - Math.abs(1 - time / 1000)), 9);
  }
});

test('cancelling stops it where it is, in silence', () => {
  const { tweens, entity, x } = start({});
  tweens.update(500);
  expect([tweens.cancel(entity), tweens.cancel(entity), tweens.resume(entity)]).toEqual([true, false, false]);
  expect([tweens.update(900), x[entity], tweens.has(entity)]).toEqual([[], 60, false]);
});

test.each([
  [{ repeat: 1, yoyo: true }, 10],
  [{ repeat: 2, yoyo: true }, 110],
  [{ repeat: Infinity, yoyo: true }, 110],
  [{ delay: 900 }, 110],
])('finishing %o jumps to %d and reports it once', (plan, end) => {
  const { tweens, entity, x } = start(plan);
  tweens.update(500);
  expect([tweens.finish(entity), tweens.finish(entity), x[entity]]).toEqual([true, false, end]);
  expect(tweens.update(20)).toMatchObject([{ type: 'tweened', age: 20 }]);
});

test('a head start shows at once, and a duration of 0 jumps', () => {
  const { tweens, entity, x } = start({ elapsed: 250 });
  expect(x[entity]).toBe(35);
  tweens.add(entity, { channel: 'x', to: 7, duration: 0, elapsed: 30 });
  expect(x[entity]).toBe(7);
  expect(tweens.update(0)).toMatchObject([{ type: 'tweened', age: 30 }]);
  expect(tweens.has(entity)).toBe(false);
});

test('an entity that takes over an id is left alone', () => {
  const { world, tweens, entity, x } = start({});
  removeEntity(world, entity);
  tweens.add(addEntity(world), { channel: 'y', to: 1, duration: 900 });
  tweens.update(500);
  expect(x[entity]).toBe(10);
});

test('a day of 1 ms repeats is one event, and a crowd gives at most 100,000 and one each', () => {
  const plan = { channel: 'y', to: 1, duration: 1, repeat: Infinity, yoyo: true } as const;
  const { world, tweens, entity, y } = start(plan);
  expect(tweens.update(DAY + 1.25)).toMatchObject([{ age: DAY + 0.25, count: DAY + 1, interval: 1 }]);
  expect(y[entity]).toBe(0.75);
  for (let count = 1; count < 300; count++) tweens.add(addEntity(world), plan);
  expect(tweens.update(1000)).toHaveLength(100_000 + 200);
});

test.each([
  [{ channel: 'z' }, /^channel must be one of x, y, got "z"$/],
  [{ ease: 'wobble' }, /^ease must be one of linear, .* stairs, got "wobble"$/],
  [{ ease: ease.inQuad }, /^ease must be one of linear, /],
  [{ to: NaN }, /^to .* NaN$/],
  [{ from: Infinity }, /^from .* Infinity$/],
  [{ duration: -1 }, /^duration .* -1$/],
  [{ duration: 0, repeat: 1 }, /^duration .* above 0, got 0$/],
  [{ repeat: -1 }, /^repeat .* -1$/],
  [{ delay: -1 }, /^delay .* -1$/],
  [{ repeatDelay: NaN }, /^repeatDelay .* NaN$/],
  [{ yoyo: 1 }, /^yoyo .* 1$/],
])('refuses %o by name, and keeps the running tween', (plan, message) => {
  const { tweens, entity, x } = start({});
  expect(() => tweens.add(entity, { channel: 'x', to: 0, duration: 5, ...(plan as object) })).toThrow(message);
  tweens.update(500);
  expect(x[entity]).toBe(60);
});

test('refuses columns and curves that it cannot use', () => {
  const world = createWorld();
  const tweens = createTweens(world, { channels: { x: new Float32Array(1) } });
  expect(() => tweens.add(addEntity(world), { channel: 'x', from: 0, to: 1, duration: 1 })).toThrow(/within the x/);
  expect(() => createTweens(world, { channels: { x: undefined } })).toThrow(/^channels.x must be an array/);
  expect(() => createTweens(world, { channels: {}, curves: { linear: steps(2) } })).toThrow(/^curves.linear /);
});
