import { addEntity, createWorld } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { createEmitters, createFireRates, createTimers } from '../index.ts';

/** Each repeats at 20, 40, 60 and so on, and gives `atOnce` more events at 0. */
const TOOLS = [
  { name: 'timers', create: createTimers, options: { duration: 20, repeat: true }, atOnce: 0 },
  { name: 'fire rates', create: createFireRates, options: { interval: 20 }, atOnce: 1 },
  { name: 'emitters', create: createEmitters, options: { rate: 50 }, atOnce: 0 },
];

/** Every repeat as `[time, entity]`, in the order that the law gives them. */
const expanded = (events, end) =>
  events
    .flatMap(({ entity, age, count, interval }) =>
      Array.from({ length: count }, (_, index) => [end - age + index * interval, entity]),
    )
    .sort((first, second) => first[0] - second[0] || first[1] - second[1]);

describe.each(TOOLS)('a crowd of $name', ({ create, options, atOnce }) => {
  function crowdOf(size) {
    const world = createWorld();
    const tool = create(world);
    for (let count = 0; count < size; count++) {
      const entity = addEntity(world);
      tool.add(entity, options);
      tool.press?.(entity);
    }
    return tool;
  }

  test('gives at most two events each for a step of 15 s, and loses no repeat', () => {
    const events = crowdOf(2000).update(15_000);
    expect(events.length).toBeLessThanOrEqual(2 * 2000);
    expect(events.reduce((sum, { count }) => sum + count, 0)).toBe(2000 * (750 + atOnce));
  });

  test('keeps its repeats apart up to 100,000 in a step', () => {
    expect(crowdOf(200).update(10_000).length).toBe(200 * (500 + atOnce));
  });

  test('stands for the same repeats merged as in short steps', () => {
    const [whole, cut] = [crowdOf(202), crowdOf(202)];
    const merged = whole.update(10_000);
    const apart = [2500, 5000, 7500, 10_000].flatMap((end) => expanded(cut.update(2500), end));
    expect(merged.length).toBeLessThanOrEqual(2 * 202);
    expect(String(expanded(merged, 10_000)) === String(apart)).toBe(true);
    expect(whole.save()).toEqual(cut.save());
  });
});
