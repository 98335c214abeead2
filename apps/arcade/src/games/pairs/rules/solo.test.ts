import { describe, expect, test } from 'vitest';
import { played } from '../../../testing/played.ts';
import { pairs as listed } from '../index.ts';
import { cardsOn } from './table.ts';
import { summarise } from '../summary.ts';
import { linesOf, sitDown } from '../testing/sit-down.ts';
import { parMoves, parTime } from './tuning.ts';
import { timePlayed } from './readouts.ts';

/** The first flip comes well after the deal, to show that waiting costs nothing. */
const START = 5003;

function playWorkedGame() {
  const game = sitDown();
  const moves = '1 3 5.5* 7* 9 11 13 19.5* 21 23 24 31* 32.5* 34* 35.5* 37.4*'.split(' ');
  moves.forEach((move, index) => {
    const play = move.endsWith('*') ? game.match : game.miss;
    play(START + Math.round(parseFloat(move) * 1000), index === 0 ? START : undefined);
  });
  return game;
}

/** Clears the table without a miss, with the last match `time` after the first flip. */
function clearIn(time, chosen) {
  const game = sitDown(chosen);
  game.pairs.forEach((_, index, { length }) => game.match(index === length - 1 ? time : 100 + index * 200));
  return game.simulation.result();
}

describe('scoring', () => {
  test('the worked game scores 3,202, line by line', () => {
    const result = playWorkedGame().simulation.result();
    expect(linesOf(result)).toEqual({
      match: 800,
      streak: 550,
      quick: 250,
      miss: -60,
      peek: 0,
      time: 270,
      efficiency: 325,
      size: 3202 - 2135,
    });
    expect(result).toMatchObject({ score: 3202, moves: 16, time: 37_400 });
  });

  test('the worked game has 1,540 on the table, and its first two misses find nothing to take', () => {
    const scored = playWorkedGame().events.filter(({ type }) => type === 'scored');
    expect(scored.reduce((sum, { points }) => sum + points, 0)).toBe(1540);
    expect(scored[0]).toMatchObject({ line: 'match' });
  });

  test('the summary holds what badges and trends need', () => {
    const { options, simulation } = playWorkedGame();
    expect(summarise(played(listed, options, simulation.result()))).toMatchObject({
      score: 3202,
      stats: {
        cards: 16,
        moves: 16,
        movesOverPar: 3,
        misses: 8,
        bestStreak: 5,
        time: 37_400,
        parTime: 64_000,
        peeks: 0,
      },
    });
  });

  test.each([
    ['easy', 12, 1, 48, 10],
    ['normal', 16, 1.5, 64, 13],
    ['hard', 24, 2, 96, 20],
    ['expert', 36, 3, 144, 29],
  ])('%s has %i cards, ×%d, and a par of %i s and %i moves', (size, cards, multiplier, seconds, moves) => {
    const pairs = cards / 2;
    expect(cardsOn(sitDown({ size }).table)).toHaveLength(cards);
    expect([parTime(pairs), parMoves(pairs)]).toEqual([seconds * 1000, moves]);
    // At par, with every match but the last quick: no time line, and all of the efficiency.
    const sum = 100 * pairs + (300 + 200 * (pairs - 4)) + 50 * (pairs - 1) + 50 * pairs;
    expect(clearIn(seconds * 1000, { size }).score).toBe(Math.floor(sum * multiplier));
  });

  test.each([
    [62_999, 20],
    [63_999, 10],
    [64_999, 0],
    [65_000, -2],
    [74_500, -20],
  ])('finishing at %i ms gives %i for time', (time, points) => {
    expect(linesOf(clearIn(time)).time).toBe(points);
  });

  test.each([
    [999, 50],
    [1000, 45],
    [9999, 5],
    [10_000, 0],
    [60_000, 0],
  ])('a match after %i ms is worth %i for speed', (time, points) => {
    const game = sitDown();
    game.match(time, 0);
    expect(game.table.state.ledger.lines.quick).toBe(points);
  });

  test('a time penalty takes only what is there', () => {
    const result = clearIn(1_500_000, { size: 'easy' });
    expect(linesOf(result)).toMatchObject({ match: 600, streak: 700, quick: 250, time: -1550, efficiency: 300 });
    expect(result.score).toBe(300);
  });
});

describe('the timer', () => {
  test('starts on the first flip and stops on the last match', () => {
    const game = sitDown({ size: 'easy' });
    game.runTo(8000);
    expect(timePlayed(game.table)).toBe(0);
    game.match(9000, 8000);
    game.runTo(10_000);
    expect(timePlayed(game.table)).toBe(2000);
    for (let pair = 1; pair < 6; pair++) game.match(10_001 + pair * 1000);
    game.runTo(60_000);
    expect(timePlayed(game.table)).toBe(7001);
  });
});

describe('picking', () => {
  test('a card that is face up does nothing, whether picked, missed or matched', () => {
    const game = sitDown();
    const [[matched], [first], [second]] = game.pairs;
    game.match(100);
    game.pick(first, 200);
    game.pick(first, 300);
    game.pick(matched, 400);
    game.pick(second, 500);
    game.pick(first, 600);
    game.pick(matched, 700);
    expect(game.table.state.moves).toBe(2);
    expect(game.placesThatAre('missed')).toEqual([first, second]);
  });

  test('a missed pair stays up for 900 ms, counted from the press even if that arrived late', () => {
    for (const late of [0, 100]) {
      const game = sitDown();
      game.pick(game.pairs[0][0], 0);
      game.pick(game.pairs[1][0], 100, late);
      game.runTo(992);
      expect(game.placesThatAre('missed')).toHaveLength(2);
      game.runTo(1000);
      expect(game.placesThatAre('down')).toHaveLength(16);
    }
  });

  test.each([
    [999, 0],
    [1000, 1],
  ])('a late press at %i ms on a pair that turned back at 1000 turns %i cards', (at, turned) => {
    const game = sitDown();
    game.move([game.pairs[0][0], game.pairs[1][0]], 100);
    game.pick(game.pairs[0][0], at, 100);
    expect(game.placesThatAre('picked')).toHaveLength(turned);
  });

  test('four cards in 200 ms are two moves, and never more than two faces', () => {
    const game = sitDown();
    const faces = game.pairs.slice(0, 4).map(([place], index) => {
      game.pick(place, index * 66);
      return game.placesThatAre('picked', 'missed').length;
    });
    expect(faces).toEqual([1, 2, 1, 2]);
    expect(game.table.state.moves).toBe(2);
  });

  test('the timer of a pair that was turned back early never hides a later pick', () => {
    const game = sitDown();
    const [[first, twin], [second], [third]] = game.pairs;
    game.move([first, second], 100);
    game.move([third, twin], 300);
    game.pick(first, 400);
    game.runTo(5000);
    expect(game.placesThatAre('picked', 'missed')).toEqual([first]);
  });

  test('a miss is avoidable only if the twin of its first card had been shown', () => {
    const game = sitDown();
    const [[first, twin], [second], [third]] = game.pairs;
    const avoidable = () => game.table.Tally.avoidable[game.table.state.toMove];
    game.move([first, second], 1000);
    game.move([third, first], 3000);
    expect(avoidable()).toBe(0);
    game.move([twin, second], 5000);
    expect(avoidable()).toBe(1);
  });
});

describe('Relaxed', () => {
  test('a missed pair stays up until the next pick', () => {
    const game = sitDown({ mode: 'relaxed' });
    game.miss(100);
    game.runTo(60_000);
    expect(game.placesThatAre('missed')).toHaveLength(2);
    game.pick(game.pairs[0][0], 60_000);
    expect(game.placesThatAre('picked', 'missed')).toEqual([game.pairs[0][0]]);
  });

  test.each([0, 1])('card %i of a missed pair can start the next move, but not by a double tap', (which) => {
    const game = sitDown({ mode: 'relaxed' });
    const missed = [game.pairs[0][0], game.pairs[1][0]];
    game.move(missed, 100);
    game.pick(missed[which], 399);
    expect(game.placesThatAre('missed')).toEqual(missed);
    game.pick(missed[which], 400);
    expect([game.placesThatAre('picked'), game.placesThatAre('missed')]).toEqual([[missed[which]], []]);
    game.pick(game.pairs[which][1], 1000);
    expect([game.table.state.moves, game.table.state.found]).toEqual([2, 1]);
  });

  test('time counts for nothing', () => {
    const [fast, slow] = [2000, 300_000].map((time) => clearIn(time, { mode: 'relaxed' }));
    expect(linesOf(slow)).toEqual({ match: 800, streak: 1100, miss: 0, peek: 0, efficiency: 400, size: 1150 });
    expect([fast.score, slow.score]).toEqual([3450, 3450]);
  });
});
