import { createSession, createTimeline, loadGame, recordRun, saveGame, syncTest, verify } from '@sundown/core';
import { expect, test } from 'vitest';
import { createRoom } from '../src/testing/room.ts';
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

test('the rules pass the sync test', () => {
  expect(syncTest(tinCans, { ...run, steps: 400 })).toBe(400);
});

test('a game that is sought back, saved and loaded ends as it did', () => {
  const [first, second] = [0, 1].map(() => tinCans.start(run.options, run.seed));
  const timeline = createTimeline(first, run);
  timeline.seek(Infinity);
  timeline.seek(1234);
  const saved = loadGame(second, saveGame(first, timeline));
  const session = createSession(second, { ...saved, actions: run.actions });
  session.skipTo(Infinity);
  expect(session.result).toEqual(run.result);
});

test('over a slow link, a player and a late watcher see the result that the run proves', () => {
  const room = createRoom({ rules: tinCans, options: run.options, seed: run.seed });
  const player = room.join([0], { ping: 250, jitter: 40 });
  for (const { at, ...command } of run.actions) player.plan(at, command);
  room.run(7000);
  const watcher = room.join([], { ping: 250 });
  room.run(14_000);
  for (const { session } of [player, watcher]) expect([session.result, session.desyncs]).toEqual([run.result, 0]);
  expect(verify(tinCans, recordRun(tinCans, run.options, run.seed, room.authority)).status).toBe('confirmed');
});
