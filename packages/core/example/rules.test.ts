import { createSession, verify } from '@sundown/core';
import { expect, test } from 'vitest';
import { run } from './prove.ts';
import { AIM, tinCans } from './rules.ts';

test("the bot's run proves its score", () => {
  // It hits all 33 cans in a row: 100 each, with streak bonuses of 0, 10, … 100, 100, …
  expect(run.result).toEqual({ score: 3300 + 550 + 22 * 100, bestStreak: 33 });
  expect(verify(tinCans, run).status).toBe('confirmed');
});

test('a shot at an empty lane scores nothing and ends no game', () => {
  const session = createSession(tinCans.start({ tossEvery: 600 }, 1));
  session.send({ player: 0, type: AIM, value: 2 }, 0);
  expect(session.skipTo(1)).toEqual([{ lane: 2, points: 0 }]);
  expect(session.result).toBeUndefined();
});

test('a long frame does not stop the gun', () => {
  const session = createSession(tinCans.start({ tossEvery: 5000 }, 1));
  session.frame(0);
  session.send({ player: 0, type: AIM, value: 2 }, 0);
  // The frame counts for 500 ms, so play reaches 900: shots at 0, 250, 500 and 750.
  expect([...session.frame(600), ...session.frame(1000)]).toHaveLength(4);
});

test('a pause does not fire the gun, whatever its reason', () => {
  const session = createSession(tinCans.start({ tossEvery: 5000 }, 1));
  session.frame(0);
  session.pause(100, 2);
  session.resume(200);
  expect(session.frame(600)).toEqual([]);
});
