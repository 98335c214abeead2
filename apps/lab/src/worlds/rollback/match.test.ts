import { syncTest } from '@sundown/core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Match } from './match.ts';
import { startScramble } from './rules.ts';

test('the scramble passes the sync test', () => {
  const rules = { id: 'scramble', rulesVersion: 1, start: (_options, seed) => startScramble(seed) };
  const actions = (_game, step) => (step % 70 ? [] : [{ player: (step / 70) % 2, type: 0, value: step % 3 ? 1 : -1 }]);
  expect(() => syncTest(rules, { options: {}, seed: 7, actions, steps: 500, depth: 3 })).not.toThrow();
});

test.each([0, 240, 500])(
  'at a lag of %i ms a press shows in a step with rollback, and after the lag without',
  (lag) => {
    const match = new Match(lag);
    match.advance(3000);
    match.steer(match.headings[0] === 1 ? -1 : 1);
    match.advance(1000);
    expect(match.rollback.delay).toBeLessThanOrEqual(16);
    // The page's margin of 24 ms, and a step at each of four hand-overs.
    expect(match.waiting.delay).toBeGreaterThan(lag);
    expect(match.waiting.delay).toBeLessThanOrEqual(lag + 24 + 32);
  },
);

test('without lag nothing is rolled back or taken back, and with it both happen', () => {
  const [near, far] = [new Match(0), new Match(300)];
  for (const match of [near, far]) match.advance(15_000);
  expect([near.rollback.rollbacks, near.rollback.withdrawn]).toEqual([0, 0]);
  expect(Math.min(far.rollback.rollbacks, far.rollback.withdrawn)).toBeGreaterThan(0);
  expect([far.waiting.rollbacks, far.waiting.withdrawn]).toEqual([0, 0]);
});

test('under mashing and a jumping lag, waiting shows only true states, and no grab goes unmarked', () => {
  const move = fc.record({
    wait: fc.integer({ min: 0, max: 200 }),
    heading: fc.constantFrom(-1, 0, 1),
    lag: fc.constantFrom(0, 20, 240, 500),
  });
  const property = fc.property(fc.array(move, { minLength: 30, maxLength: 60 }), (moves) => {
    const match = new Match(240);
    const marks = vi.spyOn(match.rollback, 'mark');
    const truths = new Map();
    const run = (time) => {
      for (let left = time; left > 0; left -= 8) {
        match.advance(8);
        truths.set(match.truth.state.time, JSON.stringify(match.truth.state.players));
      }
    };
    run(600);
    for (const { wait, heading, lag } of moves) {
      match.network.lag = lag;
      match.steer(heading);
      run(wait);
      const { time, players } = match.waiting.game.state;
      expect(JSON.stringify(players)).toBe(truths.get(time));
      const shown = marks.mock.calls.reduce((sum, [, , isWithdrawn]) => sum + (isWithdrawn ? -1 : 1), 0);
      // A wrong guess stays up until it is certain that it did not merely move.
      expect(shown).toBeGreaterThanOrEqual(match.rollback.game.state.dropped - 3);
    }
    run(2000);
    const [ours, theirs] = [match.rollback.game, match.truth].map(({ state }) => state.players[0].moves);
    expect(ours).toBe(theirs);
    expect(match.waiting.delay).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1876, numRuns: process.env.FULL ? 100 : 4 });
}, 120_000);
