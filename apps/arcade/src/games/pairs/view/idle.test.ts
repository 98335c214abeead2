import { createSession } from '@sundown/core';
import { expect, test } from 'vitest';
import { ActionType } from '../rules/actions.ts';
import { peekFill } from '../rules/readouts.ts';
import { sitDown } from '../testing/sit-down.ts';
import { createIdleWatch } from './idle.ts';

const EVENING = 5 * 3_600_000;

function openPage(chosen, watching = false) {
  const { simulation, options, table } = sitDown(chosen);
  const session = createSession(simulation);
  const idleWatch = createIdleWatch({ simulation, options, watching, setSpeed: (speed) => session.setSpeed(speed) });
  let now = 0;
  session.frame(now);
  return {
    table,
    /** Returns whether the player is told that the clock has stopped. */
    wait: (duration) => {
      let isTold;
      for (const end = now + duration; now < end;) isTold = idleWatch.update(session.frame((now += 400)));
      return isTold;
    },
    pick: (value) => {
      idleWatch.wake();
      session.send({ player: 0, type: ActionType.pick, value }, now);
    },
  };
}

test.each([
  ['solo', 300, true],
  ['versus', 300, true],
  ['relaxed', 30, false],
])('an evening away from a %s table takes %i s of play time, and the next press counts', (mode, seconds, isTold) => {
  const { table, wait, pick } = openPage({ mode });
  pick(0);
  expect(wait(EVENING)).toBe(isTold);
  expect(Math.floor(table.state.now / 1000)).toBe(seconds);
  expect(peekFill(table)).toBe(mode === 'versus' ? 0 : 1);
  pick(1);
  expect([wait(400), table.state.moves]).toEqual([false, 1]);
});

test('a table rests before its first flip too', () => {
  const { table, wait } = openPage({});
  expect([wait(EVENING), table.state.now]).toEqual([false, 30_000]);
});

test('a replay runs through its longest wait', () => {
  const { table, wait } = openPage({}, true);
  wait(60_000);
  expect(table.state.now).toBe(60_000);
});
