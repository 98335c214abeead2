import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../runs/limits.ts';
import { allOptions } from '../../../testing/options.ts';
import { autoplay } from '../../../testing/play.ts';
import { played } from '../../../testing/played.ts';
import { STEP } from '../../contract.ts';
import { pairs } from '../testing/game.ts';
import { linesOf, optionsWith, sitDown } from '../testing/sit-down.ts';
import { headline } from '../view/words.ts';

const TWO_HOURS = 7_200_000;

describe('the autopilot clears the table', { timeout: 600_000 }, () => {
  const isCleared = (options, seed) =>
    autoplay(pairs, options, seed).simulation.table.state.found === pairs.start(options, seed).table.pairs;

  test.each(['solo', 'relaxed'])('in %s, at every size and on many seeds', (mode) => {
    for (const size of ['easy', 'normal', 'hard', 'expert']) {
      for (let seed = 0; seed < (process.env.FULL ? 300 : 15); seed++)
        expect(isCleared(optionsWith({ mode, size }), seed), `${size}, seed ${seed}`).toBe(true);
    }
  });

  test('in Versus, whoever sits at it', () => {
    const seatings = allOptions(pairs).filter(({ mode }) => mode === 'versus');
    for (let seed = 0; seed < seatings.length; seed += process.env.FULL ? 13 : 499)
      expect(isCleared(seatings[seed], seed), `${JSON.stringify(seatings[seed])}, seed ${seed}`).toBe(true);
  });
});

describe('closing time', () => {
  test.each(['solo', 'relaxed', 'versus'])('ends a %s game at its longest, which a run can hold', (mode) => {
    const { simulation, options } = sitDown({ mode });
    expect(pairs.longest(options)).toBe(TWO_HOURS);
    expect(TWO_HOURS / STEP).toBeLessThanOrEqual(LIMITS.steps);
    simulation.step([], TWO_HOURS - STEP);
    expect(simulation.result()).toBeUndefined();
    simulation.step([], TWO_HOURS);
    expect(simulation.result()).toMatchObject({ closed: true, score: 0, moves: 0, time: 0 });
    expect(headline(simulation.result(), { options })).toBe('Closing time!');
  });

  test('leaves the points on the table, but earns no bonus, record or badge for a cleared one', () => {
    const game = sitDown();
    game.match(1100);
    game.simulation.step([], TWO_HOURS);
    const result = game.simulation.result();
    expect(linesOf(result)).toMatchObject({ match: 100, quick: 50, time: 0, efficiency: 0, size: 0 });
    expect([result.score, result.time]).toEqual([150, TWO_HOURS - 1000]);
    expect(pairs.summarise(played(pairs, game.options, result))).toEqual({
      stats: { pairs: 1, misses: 0, avoidable: 0, peeks: 0, bestStreak: 1, cards: 16, moves: 1 },
    });
  });

  test('is no win for a leader who sits it out', () => {
    const game = sitDown({ mode: 'versus', seat2: 'cardsharp' });
    game.match(1100);
    game.simulation.step([], TWO_HOURS);
    expect(pairs.summarise(played(pairs, game.options, game.simulation.result())).stats.won).toBeFalsy();
  });
});
