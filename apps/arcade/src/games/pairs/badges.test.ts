import { newAchievements } from '@sundown/core';
import { expect, test } from 'vitest';
import { autoplay } from '../../testing/play.ts';
import { BADGES } from './badges.ts';
import { pairs } from './testing/game.ts';
import { autopilot } from './rules/autopilot.ts';
import { optionsWith, sitDown } from './testing/sit-down.ts';

function earnedBy(options, result, totalPairs = 0) {
  const { score, stats } = pairs.summarise(options, result);
  const open = BADGES.filter(({ when = {} }) => Object.entries(when).every(([key, value]) => options[key] === value));
  return newAchievements(open, { ...stats, score, 'total.pairs': totalPairs }).map(({ id }) => id);
}

test('every badge can be earned by a player who sees only what is turned up', () => {
  const tables = [{}, { size: 'expert' }, { mode: 'versus', seat2: 'cardsharp' }].map(optionsWith);
  const pilot = (simulation, seed) => autopilot(simulation, seed, 1);
  const earned = new Set();
  let totalPairs = 0;
  for (let seed = 0; seed < 40 && earned.size < BADGES.length; seed++) {
    for (const options of tables) {
      const { result } = autoplay(pairs, options, seed, pilot);
      totalPairs += result.seats[0].pairs;
      for (const id of earnedBy(options, result, totalPairs)) earned.add(id);
    }
  }
  expect(earned).toEqual(new Set(BADGES.map(({ id }) => id)));
});

test('a slow and forgetful game earns only the first', () => {
  const game = sitDown();
  for (let pair = 0; pair < 8; pair++) {
    if (pair < 7) game.miss(10_000 + pair * 20_000);
    game.match(20_000 + pair * 20_000);
  }
  expect(earnedBy(game.options, game.simulation.result())).toEqual(['pairs-first']);
});
