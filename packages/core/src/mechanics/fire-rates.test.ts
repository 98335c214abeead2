import { expect, test } from 'vitest';
import { createFireRates } from '../index.ts';
import { DAY, drive, setUp, STEPS, timeline } from '../testing/drive.ts';

function gun() {
  const { tool, entity } = setUp(createFireRates, { interval: 70 });
  return { tool, press: () => tool.press(entity), release: () => tool.release(entity) };
}

test.each(STEPS)('a minute held gives 858 shots, from 0 to 59,990, in steps of %d', (step) => {
  const { tool, press } = gun();
  const expected = Array.from({ length: 858 }, (_, index) => `shot@${index * 70}`);
  expect(timeline(drive(tool, step, { 0: press, 60_000: null }))).toEqual(expected);
});

test('each shot of a long step has its own age', () => {
  const { tool, press } = gun();
  press();
  expect(tool.update(250).map(({ age }) => age)).toEqual([250, 180, 110, 40]);
});

test('tapping never beats the rate, and idle time is not banked', () => {
  const { tool, press, release } = gun();
  const script = { 0: press, 10: release, 20: press, 30: release, 60: press, 80: release, 10_080: press, 10_100: null };
  expect(timeline(drive(tool, 50, script))).toEqual(['shot@0', 'shot@70', 'shot@10080']);
});

test('a press and a release at one instant still fire, and a second press adds nothing', () => {
  const { tool, press, release } = gun();
  [press, press, release].forEach((command) => command());
  expect(tool.update(0)).toMatchObject([{ type: 'shot', age: 0 }]);
  expect(tool.update(500)).toEqual([]);
});

test('a day at 1 ms merges its shots', () => {
  const { tool, entity } = setUp(createFireRates, { interval: 1 });
  tool.press(entity);
  expect(tool.update(DAY)).toMatchObject([
    { age: DAY, count: 1 },
    { age: DAY - 1, count: DAY, interval: 1 },
  ]);
});

test.each([0, -1, NaN])('refuses an interval of %d', (interval) => {
  expect(() => setUp(createFireRates, { interval })).toThrow(new RegExp(`^interval .* ${interval}$`));
});

test.each(STEPS)('a new rate in mid-burst keeps the share of the wait that is left (steps of %s)', (step) => {
  const { tool, entity } = setUp(createFireRates, { interval: 100 });
  tool.press(entity);
  const events = drive(tool, step, { 175: () => tool.setInterval(entity, 40), 230: null });
  expect(timeline(events)).toEqual(['shot@0', 'shot@100', 'shot@185', 'shot@225']);
  expect(() => tool.setInterval(entity, 0)).toThrow('interval must be');
});
