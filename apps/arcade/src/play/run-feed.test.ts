import { createSession } from '@sundown/core';
import { describe, expect, test, vi } from 'vitest';
import { STEP } from '../games/contract.ts';
import { withRules } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { runOf } from '../testing/runs.ts';
import { createRunFeed } from './run-feed.ts';

const hashOf = ({ snapshots }) => snapshots.hash(snapshots.take());

describe.each(await Promise.all(GAMES.map(withRules)))('a replay of $id', (game) => {
  const run = runOf(game.id);

  function open() {
    const simulation = game.start(run.options, run.seed);
    const feed = createRunFeed(simulation, run);
    feed.start(0);
    return { simulation, feed };
  }

  function hashAfter(steps) {
    const simulation = game.start(run.options, run.seed);
    createSession(simulation, { actions: run.actions }).skipTo(steps);
    return hashOf(simulation);
  }

  test('seeks both ways in a few steps, once it has looked ahead', () => {
    const { simulation, feed } = open();
    while (!feed.seek(Infinity));
    expect(feed.confirmed.result).toEqual(run.result);
    const step = vi.spyOn(simulation, 'step');
    for (const steps of [0.9, 0.2, 0.6].map((share) => Math.floor(share * run.steps))) {
      expect([feed.seek(steps * STEP), feed.time]).toEqual([true, steps * STEP]);
      expect(hashOf(simulation)).toBe(hashAfter(steps));
    }
    expect(step.mock.calls.length).toBeLessThan(200);
  });

  test('gives each event once and unchanged, though it looks ahead between frames', () => {
    const { feed } = open();
    const plain = createSession(game.start(run.options, run.seed), { actions: run.actions });
    plain.frame(0);
    // A view may keep an event, so they are compared only at the end.
    const [seen, expected] = [[], []];
    for (let now = 400; !feed.confirmed.result; now += 400) {
      seen.push(...feed.frame(now).events);
      expected.push(...plain.frame(now));
    }
    expect(seen).toEqual(expected);
    expect(seen).not.toEqual([]);
  });

  test('ends as recorded, whatever its watcher presses', () => {
    const { feed } = open();
    for (let now = 0; !feed.confirmed.result; now += 400) {
      feed.send({ player: 0, type: 0, value: 8 }, now);
      feed.pause(now, 0);
      feed.resume(now);
      feed.frame(now + 400);
    }
    expect(feed.confirmed.result).toEqual(run.result);
  });
});
