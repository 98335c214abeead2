import { createRandom, syncTest } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { played } from '../../../testing/played.ts';
import { someSeats } from '../../../testing/seats.ts';
import { HAND_OVER } from '../../contract.ts';
import { completeOptions } from '../../options.ts';
import { pairs } from '../testing/game.ts';
import { optionsWith, sitDown } from '../testing/sit-down.ts';
import { ActionType } from './actions.ts';
import { turnOf } from './table.ts';

const flipsIn = ({ events }) => events.flatMap(({ type, place }) => (type === 'flipped' ? place : []));

test.each([1, 2, 3, 4, 5, 6])('the turn goes round %i seats, whatever the options say', (count) => {
  const game = sitDown({ mode: 'versus' }, 1, { seats: someSeats(count) });
  for (let move = 1; move <= 7; move++) {
    game.miss(move * 2000);
    expect(turnOf(game.table)).toBe(move % count);
  }
});

test('the setup seats one to six, and an empty seat ends the row', () => {
  const levelsOf = (chosen) =>
    pairs.seats(completeOptions(pairs, { mode: 'versus', ...chosen })).map(({ computer }) => computer ?? 'person');
  const full = { seat3: 'greenhorn', seat4: 'cardsharp', seat5: 'person', seat6: 'gambler' };
  expect(levelsOf(full)).toEqual(['person', 'normal', 'easy', 'hard', 'person', 'normal']);
  expect(levelsOf({ ...full, seat3: 'empty' })).toEqual(['person', 'normal']);
  expect(levelsOf({ ...full, seat2: 'empty' })).toEqual(['person']);
});

test('a pick counts only from the seat whose turn it is', () => {
  const game = sitDown({ mode: 'versus' }, 1, { seats: someSeats(3) });
  game.miss(1000);
  for (const player of [0, 2, 3, 1]) game.pick(game.pairs[player][0], 3000, 0, player);
  expect(flipsIn(game).slice(2)).toEqual([game.pairs[1][0]]);
});

test.each([0, 2])('under version 1 a pick of player %i counts for the person to move', (player) => {
  const game = sitDown({ mode: 'versus', size: 'expert', seat1: 'greenhorn', seat2: 'person', seat3: 'person' }, 1, {
    rulesVersion: 1,
  });
  game.runTo(20_000);
  const [place] = game.placesThatAre('down');
  game.pick(place, 20_000, 0, player);
  expect([turnOf(game.table), game.placesThatAre('picked'), pairs.audit(game.simulation)]).toEqual([
    1,
    [place],
    undefined,
  ]);
});

test('each seat has its own summary, and nobody wins alone', () => {
  const statsOf = (seats) => {
    const game = sitDown({ mode: 'versus', size: 'easy' }, 1, { seats });
    game.miss(1000);
    for (let pair = 0; pair < 6; pair++) game.match(3000 + pair * 1000);
    const result = game.simulation.result();
    return seats.map((_, seat) => pairs.summarise(played(pairs, game.options, result, { seats, seat })).stats);
  };
  expect(statsOf(someSeats(2))).toMatchObject([
    { pairs: 0, misses: 1, won: 0 },
    { pairs: 6, misses: 0, won: 1 },
  ]);
  expect(statsOf(someSeats(1))).toMatchObject([{ pairs: 6, won: 0 }]);
});

describe('a computer that takes a seat over', () => {
  test.each(['solo', 'relaxed', 'versus'])('plays a %s game on from the middle of a move to its end', (mode) => {
    const game = sitDown({ mode, size: 'easy' });
    game.pick(0, 100);
    game.handOver(0, 200);
    game.pick(1, 300);
    expect([flipsIn(game), pairs.isDecided(game.simulation)]).toEqual([[0], false]);
    game.runTo(300_000);
    expect(game.table.state.found).toBe(6);
  });

  test('knows the last five of sixteen cards, as a Gambler does, and none before them', () => {
    /** On how many of 20 deals it finds the twin of the first card seen, after `seen` cards in all. */
    function hitsAfter(seen) {
      const deals = Array.from({ length: 20 }, (_, seed) => {
        const game = sitDown({}, seed);
        game.pairs.slice(0, seen).forEach(([place], index) => game.pick(place, index * 1000));
        game.pick(game.pairs[0][1], 7000);
        game.handOver(0, 7100);
        game.runTo(8100);
        return game.table.state.found;
      });
      return deals.filter(Boolean).length;
    }
    expect(hitsAfter(4)).toBe(20);
    expect(hitsAfter(6)).toBeLessThan(10);
  });

  test('never pairs the open card with itself, though peeks have pushed it out of its memory', () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = sitDown({ size: 'easy' }, seed);
      game.pick(0, 0);
      for (const at of [21_000, 42_000]) game.peek(at);
      game.handOver(0, 43_000);
      game.runTo(44_000);
      expect(new Set(flipsIn(game)).size).toBe(2);
    }
  });

  test('leaves its move to the person who comes back in the middle of it', () => {
    const game = sitDown({ mode: 'versus', seat2: 'person' });
    game.handOver(0, 0);
    game.runTo(1504);
    game.handBack(0, 1504);
    game.runTo(10_000);
    const [open, ...more] = flipsIn(game);
    expect([game.placesThatAre('picked'), more]).toEqual([[open], []]);
    game.pick(
      game.pairs.find((pair) => pair.includes(open)).find((place) => place !== open),
      10_000,
    );
    expect(game.table.state.found).toBe(1);
  });

  test('is not overtaken by a press from before its pick, when the seat is handed back late', () => {
    const game = sitDown();
    game.handOver(0, 0);
    game.handBack(0, 1000, 600);
    game.pick(game.placesThatAre('down')[0], 1050, 600);
    expect(flipsIn(game)).toHaveLength(1);
  });
});

test.each(['solo', 'relaxed', 'versus'])(
  '%s passes the sync test, with seats handed over and back',
  (mode) => {
    const options = optionsWith({ mode, size: 'easy', seat3: 'person' });
    const random = createRandom(3);
    function actions({ table }, step) {
      const player = turnOf(table);
      if (step % 250 === 100) return [{ player, type: HAND_OVER, value: step % 500 === 100 ? 1 : 0 }];
      if (step % 40 === 20) return [{ player, type: ActionType.peek, value: 1 }];
      return step % 40 === 0 ? [{ player, type: ActionType.pick, value: random.int(0, 11) }] : [];
    }
    const steps = process.env.FULL ? 4000 : 600;
    expect(syncTest(pairs, { options, seed: 5, actions, steps, depth: 2 })).toBeGreaterThan(500);
  },
  60_000,
);
