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
