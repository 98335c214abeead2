import { achievementProgress } from '@sundown/core';
import { expect, test } from 'vitest';
import { badgesOf } from '../../testing/badges.ts';
import { EVERY_MODE, optionsFor, playAs, summaryOf } from './testing/driver.ts';
import { quickDraw } from './testing/game.ts';

test('every badge can be earned by a quick player', () => {
  const { earned, all, finish } = badgesOf(quickDraw);
  for (const seed of [1, 2, 3]) {
    for (const [, options] of EVERY_MODE.slice(0, -2)) finish(options, playAs(220, options, seed).result);
  }
  expect(earned).toEqual(all);
});

test('a slow player earns only the first', () => {
  const { earned, finish } = badgesOf(quickDraw);
  finish(optionsFor({}), playAs(1200, optionsFor({}), 1, { slips: 0 }).result);
  expect([...earned]).toEqual(['draw-perfect']);
});

test.each([
  [100, true],
  [50, false],
])('at %i%% speed, 200 ms of play time give or take 20 are quick and steady enough: %s', (speed, isEarned) => {
  const shots = Array.from({ length: 12 }, (_, index) => ({ outcome: 'hit', reaction: index % 2 ? 180 : 220 }));
  const { stats } = summaryOf(optionsFor({}), { mode: 'classic', score: 0, shots }, speed);
  for (const badge of quickDraw.badges.filter(({ id }) => id === 'draw-rattler' || id === 'draw-steady')) {
    expect(achievementProgress(badge, stats) === 1).toBe(isEarned);
  }
});
