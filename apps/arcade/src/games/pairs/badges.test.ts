import { expect, test } from 'vitest';
import { badgesOf } from '../../testing/badges.ts';
import { autoplay } from '../../testing/play.ts';
import { pairs } from './testing/game.ts';
import { autopilot } from './rules/autopilot.ts';
import { optionsWith, sitDown } from './testing/sit-down.ts';

test('every badge can be earned by a player who sees only what is turned up', () => {
  const tables = [{}, { size: 'expert' }, { mode: 'versus', seat2: 'cardsharp' }].map(optionsWith);
  const pilot = (simulation, seed) => autopilot(simulation, seed, 1);
  const { earned, all, finish } = badgesOf(pairs);
  for (let seed = 0; seed < 40 && earned.size < all.size; seed++) {
    for (const options of tables) finish(options, autoplay(pairs, options, seed, pilot).result);
  }
  expect(earned).toEqual(all);
});

test('a slow and forgetful game earns only the first', () => {
  const game = sitDown();
  for (let pair = 0; pair < 8; pair++) {
    if (pair < 7) game.miss(10_000 + pair * 20_000);
    game.match(20_000 + pair * 20_000);
  }
  const { earned, finish } = badgesOf(pairs);
  finish(game.options, game.simulation.result());
  expect([...earned]).toEqual(['pairs-first']);
});
