import { describe, expect, test } from 'vitest';
import { createEffects } from '../index.ts';
import { DAY, drive, setUp, STEPS, timeline } from '../testing/drive.ts';

function start(kind, others = {}) {
  const { tool, entity } = setUp(createEffects, undefined, { kinds: { main: kind, ...others } });
  const apply = (strength?, duration?) => () => tool.apply(entity, 'main', { strength, duration });
  const read = () => ['strength', 'stacks', 'remaining'].map((reader) => tool[reader](entity, 'main'));
  return { tool, entity, apply, read };
}

/** Each event as `type strength@time`. */
const story = (events) =>
  timeline(events.map(({ type, strength, at }) => ({ type: `${type} ${strength}`, at }))).join(', ');

describe.each(STEPS)('in steps of %d', (step) => {
  test('a refresh takes the new strength, never shortens, and keeps the beat of the ticks', () => {
    const { tool, apply } = start({ duration: 1000, tick: 400 });
    expect(story(drive(tool, step, { 0: apply(5), 600: apply(2), 900: apply(3, 50), 3000: null }))).toBe(
      'applied 5@0, tick 5@400, applied 2@600, tick 2@800, applied 3@900, tick 3@1200, tick 3@1600, wornOff 0@1600',
    );
  });

  test('stacks add up and run out one by one, and past the cap the nearest to its end goes', () => {
    const { tool, apply } = start({ duration: 1000, tick: 550, stacking: 'stack', cap: 2 });
    expect(story(drive(tool, step, { 0: apply(1), 100: apply(2), 200: apply(4), 3000: null }))).toBe(
      'applied 1@0, applied 3@100, applied 6@200, tick 6@550, tick 6@1100, weakened 4@1100, wornOff 0@1200',
    );
  });

  test('stacks that refresh end together', () => {
    const { tool, apply } = start({ duration: 1000, stacking: 'stackAndRefresh', cap: 2 });
    expect(story(drive(tool, step, { 0: apply(), 900: apply(), 1800: apply(), 3000: null }))).toBe(
      'applied 1@0, applied 2@900, applied 2@1800, wornOff 0@2800',
    );
  });

  test('a weaker, longer effect resumes when the stronger ends, and a weaker, shorter one counts for nothing', () => {
    const { tool, apply } = start({ duration: 1000, stacking: 'strongest' });
    const script = { 0: apply(2), 100: apply(9, 300), 200: apply(1, 500), 300: apply(1), 3000: null };
    expect(story(drive(tool, step, script))).toBe(
      'applied 2@0, applied 9@100, applied 9@200, applied 9@300, weakened 2@400, weakened 1@1000, wornOff 0@1300',
    );
  });

  test('ticks of one moment come in the order in which their effects began', () => {
    const { tool, entity, apply } = start({ duration: 200, tick: 100 }, { fast: { duration: 200, tick: 50 } });
    const events = drive(tool, step, { 0: () => [apply()(), tool.apply(entity, 'fast')], 200: null });
    const ticks = events.filter(({ type }) => type === 'tick');
    expect(ticks.map(({ kind }) => kind)).toEqual(['fast', 'main', 'fast', 'fast', 'main', 'fast']);
  });
});

test('strength, stacks and time left can be read, and are 0 without the effect', () => {
  const { tool, entity, apply, read } = start({ duration: 1000, strength: 3, stacking: 'stack' });
  expect(read()).toEqual([0, 0, 0]);
  drive(tool, 50, { 0: apply(), 300: apply(), 400: null });
  expect(read()).toEqual([6, 2, 900]);
  tool.remove(entity);
  expect(read()).toEqual([0, 0, 0]);
});

test('cleansing ends one kind or all, with no more ticks', () => {
  const { tool, entity, apply } = start({ duration: 900, tick: 10 }, { curse: { duration: Infinity } });
  apply()();
  tool.apply(entity, 'curse');
  tool.update(0);
  expect([tool.cleanse(entity, 'main'), tool.cleanse(entity, 'main')]).toEqual([true, false]);
  expect(tool.update(1e300)).toMatchObject([{ type: 'cleansed', kind: 'main', strength: 0 }]);
  expect(tool.remaining(entity, 'curse')).toBe(Infinity);
  expect([tool.cleanse(entity), tool.stacks(entity, 'curse')]).toEqual([true, 0]);
});

test('a day of 1 ms ticks is one event', () => {
  const { tool, apply } = start({ duration: DAY, tick: 1 });
  apply()();
  expect(tool.update(2 * DAY).slice(1)).toMatchObject([
    { type: 'tick', age: 2 * DAY - 1, count: DAY, interval: 1 },
    { type: 'wornOff', age: DAY },
  ]);
});

test.each([
  [{ duration: 0 }, /^main.duration .* 0$/],
  [{ tick: 0 }, /^main.tick .* 0$/],
  [{ cap: 0 }, /^main.cap .* 0$/],
  [{ cap: 1001 }, /^main.cap must be at most 1000/],
  [{ strength: NaN }, /^main.strength .* NaN$/],
  [{ speed: 0.5 }, /^main.speed must be a function/],
  [{ stacking: 'pile' }, /^main.stacking must be one of refresh, .* "pile"$/],
])('refuses the kind %o by name', (kind, message) => {
  expect(() => start({ duration: 5, ...kind })).toThrow(message);
});

test('refuses a bad command by name, and applies nothing', () => {
  const { tool, entity, apply, read } = start({ duration: 5 });
  expect(apply(NaN)).toThrow(/^strength .* NaN$/);
  expect(apply(1, -1)).toThrow(/^duration .* -1$/);
  for (const command of ['apply', 'cleanse', 'strength'])
    expect(() => tool[command](entity, 'mian')).toThrow('kind must be one of main, got "mian"');
  expect(() => tool.apply(9, 'main')).toThrow(/^entity .* Effect .* 9$/);
  expect(read()).toEqual([0, 0, 0]);
});
