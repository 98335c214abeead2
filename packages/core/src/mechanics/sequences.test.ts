import { addEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { createSequences } from '../index.ts';
import { DAY, drive, setUp, STEPS, timeline } from '../testing/drive.ts';

const start = (main, elapsed = 0) => setUp(createSequences, { script: 'main', elapsed }, { scripts: { main } });
const named = (events) => timeline(events.map(({ name, type, at }) => ({ type: name ?? type, at })));
const beat = (name, wait, times?) => ({ loop: [{ wait }, { do: name }], times });

const SCENE = [
  { do: 'fade' },
  { wait: 100 },
  { together: [beat('step', 70, 3), [{ wait: 100 }, { do: 'shout' }]] },
  { until: 'read' },
  { wait: 30 },
  { do: 'gold', value: 5 },
];
const OPENING = ['fade@0', 'step@170', 'shout@200', 'step@240', 'step@310'];

describe.each(STEPS)('in steps of %d', (step) => {
  test('time left over goes into the next step, and a signal is heard only while it is awaited', () => {
    const { tool, entity } = start(SCENE);
    const heard = [];
    const signal = (name) => () => heard.push(tool.signal(entity, name));
    const events = drive(tool, step, { 300: signal('read'), 400: signal('other'), 500: signal('read'), 900: null });
    expect(named(events)).toEqual([...OPENING, 'gold@530', 'ended@530']);
    expect([heard, tool.has(entity), events.at(-2).value]).toEqual([[false, false, true], false, 5]);
  });

  test('skipping fires what remains, in the order of its times, once', () => {
    const { tool, entity } = start(SCENE);
    const skip = () => tool.skip(entity);
    const events = drive(tool, step, { 180: () => [skip(), skip()], 400: skip, 900: null });
    const rest = ['shout', 'step', 'step', 'gold', 'ended'].map((name) => `${name}@180`);
    expect(named(events)).toEqual(['fade@0', 'step@170', ...rest]);
    expect(events.map(({ skipped }) => skipped)).toEqual([false, false, true, true, true, true, true]);
  });

  test('a pause holds it, and a wait for a signal can time out', () => {
    const { tool, entity } = start([{ until: 'go', timeout: 200 }, { do: 'late' }]);
    const events = drive(tool, step, { 50: () => tool.pause(entity), 350: () => tool.resume(entity), 900: null });
    expect(named(events)).toEqual(['late@500', 'ended@500']);
  });

  test('cues of one moment come in the order of the script', () => {
    const { tool } = start({ together: [beat('slow', 100), beat('fast', 50)] });
    const expected = ['fast@50', 'slow@100', 'fast@100', 'fast@150', 'slow@200', 'fast@200'];
    expect(named(drive(tool, step, { 200: null }))).toEqual(expected);
  });

  test('a loop of 70 has run 857 times in a minute', () => {
    const events = drive(start(beat('beat', 70)).tool, step, { 60_000: null });
    expect([events.length, events.at(-1).round, named(events).at(-1)]).toEqual([857, 856, 'beat@59990']);
  });
});

test('a signal ends the waits of every branch, but never two in a row', () => {
  const line = (name) => [{ until: 'next' }, { do: name }];
  const { tool, entity } = start({ together: [{ loop: line('page') }, [line('first'), line('second')]] });
  tool.signal(entity, 'next');
  expect(tool.update(0).map(({ name }) => name)).toEqual(['page', 'first']);
});

test('skipping plays out one round of an endless loop, and its cues outlive the next script', () => {
  const { tool, entity } = start([{ loop: [{ do: 'in' }, { wait: 9 }, { do: 'out' }] }, { do: 'after' }]);
  tool.update(20);
  tool.skip(entity);
  tool.add(entity, { script: 'main' });
  expect(tool.update(0).map(({ name, type }) => name ?? type)).toEqual(['out', 'after', 'ended', 'in']);
  expect(tool.has(entity)).toBe(true);
});

test('a head start fires what is already past', () => {
  expect(start(SCENE, 180).tool.update(5)).toMatchObject([{ age: 185 }, { name: 'step', age: 15 }]);
});

test('a huge step merges the rounds of an endless loop, and loses none', () => {
  const { tool } = start({ loop: [beat('shot', 1, 2), { wait: 2 }] });
  expect(tool.update(DAY + 0.5)).toMatchObject([
    { age: DAY - 0.5, count: 1 },
    { age: DAY - 1.5, count: 1 },
    { age: DAY - 4.5, count: DAY / 4 - 1, interval: 4 },
    { age: DAY - 5.5, count: DAY / 4 - 1, interval: 4 },
  ]);
  expect(tool.update(1)).toMatchObject([{ age: 0.5, count: 1 }]);
  expect(tool.update(1e300).length).toBeLessThan(10);
});

test('a crowd of loops merges too', () => {
  const { world, tool } = start(beat('beat', 1));
  for (let count = 1; count < 500; count++) tool.add(addEntity(world), { script: 'main' });
  const events = tool.update(400);
  expect(events.length).toBeLessThan(100_000);
  expect(events.reduce((sum, { count }) => sum + count, 0)).toBe(500 * 400);
});

const circular = [];
circular.push(circular);

test.each([
  [{ loop: [{ do: 'spin' }] }, /^main.loop must be steps that take time/],
  [[{ loop: { together: [{ wait: 0 }, { until: 'go', timeout: 0 }] } }], /^main\[0\].loop must be steps that take/],
  [[{ wait: 5 }, { wait: -1 }], /^main\[1\].wait .* -1$/],
  [[{ wait: 5, do: 'both' }], /^main\[0\] must be a list, wait,/],
  [{ do: 'spawn', times: 3 }, /^main must be a list, wait, .*"times":3/],
  [[null], /^main\[0\] must be a list, wait, .* null$/],
  [{ do: () => 1 }, /^main.do must be a name/],
  [{ do: 'pay', value: '5' }, /^main.value .* "5"$/],
  [{ until: 'go', timeout: NaN }, /^main.timeout .* NaN$/],
  [{ together: { wait: 1 } }, /^main.together must be a list/],
  [beat('beat', 1, 1.5), /^main.times .* 1.5$/],
  [{ loop: beat('beat', 1, 1000), times: 1000 }, /^main must be at most 10000 steps/],
  [circular, /^main must be nested at most 100 deep/],
])('refuses bad script %# by name', (script, message) => {
  expect(() => start(script)).toThrow(message);
});

test('refuses an unknown script, and keeps the running one', () => {
  const { tool, entity } = start(SCENE);
  expect(() => tool.add(entity, { script: 'toString' })).toThrow('script must be one of main, got "toString"');
  expect(tool.update(170)).toHaveLength(2);
});
