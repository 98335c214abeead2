import { describe, expect, test } from 'vitest';
import { sitDown } from '../testing/sit-down.ts';

describe('under version 1', () => {
  test('the next person’s turn begins with the miss', () => {
    const game = sitDown({ mode: 'versus', seat2: 'person' }, 1, { rulesVersion: 1 });
    game.miss(1000);
    game.pick(game.pairs[0][0], 1200);
    expect(game.placesThatAre('picked')).toHaveLength(1);
  });

  test('a missed card that is still up can’t be picked', () => {
    const game = sitDown({ mode: 'relaxed' }, 1, { rulesVersion: 1 });
    game.miss(1000);
    game.pick(game.placesThatAre('missed')[0], 5000);
    expect(game.placesThatAre('picked')).toEqual([]);
  });

  test('the table never closes', () => {
    const { simulation } = sitDown({}, 1, { rulesVersion: 1 });
    simulation.step([], 24 * 3_600_000);
    expect(simulation.result()).toBeUndefined();
  });
});
