import { syncTest } from '@sundown/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Reel, STEPS } from './reel.ts';
import { startRaid } from './rules.ts';

test('the raid passes the sync test', () => {
  const rules = { id: 'raid', rulesVersion: 1, start: (_options, seed) => startRaid(seed) };
  const actions = (_game, step) => (step % 170 === 100 ? [{ player: 0, type: 0, value: 1 }] : []);
  expect(() => syncTest(rules, { options: {}, seed: 7, actions, steps: 450, depth: 2 })).not.toThrow();
}, 30_000);

test('a throw in the past keeps what came before it, and drops the rest', () => {
  const reel = new Reel(600, 1200);
  const before = reel.notes.map(({ hash }) => hash);
  reel.throwDynamite();
  expect([reel.timeline.length, reel.notes.length]).toEqual([600, 601]);
  reel.scrub(1200);
  expect(reel.hash).not.toBe(before[1200]);
  reel.scrub(300);
  expect(reel.hash).toBe(before[300]);
});

test('the demo goes both ways, reaches the end and starts again', () => {
  const reel = new Reel(STEPS - 100);
  const visited = Array.from({ length: 120 }, () => (reel.advance(100), reel.timeline.steps));
  const start = visited.indexOf(0);
  expect(visited.slice(0, start)).toContain(STEPS);
  expect(visited[start + 2]).toBe(25);
});

test('however it is wound, it shows the world that its log gives from the start', () => {
  const move = fc.oneof(
    fc.integer({ min: 0, max: STEPS }).map((steps) => (reel) => reel.scrub(steps)),
    fc.integer({ min: 0, max: 100 }).map((dt) => (reel) => reel.advance(dt)),
    fc.boolean().map((isOn) => (reel) => reel.rewind(isOn)),
    fc.constant((reel) => reel.throwDynamite()),
  );
  const property = fc.property(fc.array(move, { minLength: 25, maxLength: 40 }), (moves) => {
    const reel = new Reel();
    for (const make of moves) {
      make(reel);
      expect(reel.hash).toBe(reel.notes[reel.timeline.steps].hash);
    }
    const { step, snapshots } = startRaid(1876);
    const { steps, actions } = reel.timeline;
    for (let index = 0; index < steps; index++)
      step(
        actions.filter((action) => action.step === index),
        (index + 1) * 8,
      );
    expect(reel.hash).toBe(snapshots.hash(snapshots.take()));
  });
  fc.assert(property, { seed: 1876, numRuns: process.env.FULL ? 40 : 2 });
}, 120_000);
