import { newAchievements } from '@sundown/core';
import { expect, test } from 'vitest';
import { BADGES } from './badges.ts';
import { quickDraw } from './testing/game.ts';
import { EVERY_MODE, optionsFor, playAs } from './testing/table.ts';

function earnedBy(options, result, hitsBefore = 0) {
  const { score, stats } = quickDraw.summarise(options, result);
  const open = BADGES.filter(({ when = {} }) => Object.entries(when).every(([key, value]) => options[key] === value));
  return newAchievements(open, { ...stats, score, 'total.hits': hitsBefore + (stats.hits ?? 0) }).map(({ id }) => id);
}

test('every badge can be earned by a quick player', () => {
  const earned = new Set();
  let hits = 0;
  for (const seed of [1, 2, 3]) {
    for (const [, options] of EVERY_MODE.slice(0, -2)) {
      const { result } = playAs(220, options, seed);
      for (const id of earnedBy(options, result, hits)) earned.add(id);
      hits += quickDraw.summarise(options, result).stats.hits;
    }
  }
  expect(earned).toEqual(new Set(BADGES.map(({ id }) => id)));
});

test('a slow player earns only the first', () => {
  expect(earnedBy(optionsFor({}), playAs(1200, optionsFor({}), 1, { slips: 0 }).result)).toEqual(['draw-perfect']);
});
