import { describe, expect, test } from 'vitest';
import { drive, duel, optionsFor, playAs, summaryOf } from '../../testing/driver.ts';

/** Plays a round in which each seat presses so long after the signal, and returns its record. */
function round(game, reactions, lateness = []) {
  const { time } = game.until('signal');
  reactions.forEach((reaction, player) => game.send(0, 8, time + reaction, { player, late: lateness[player] }));
  game.runTo(time + 1000);
  return game.status().rounds.at(-1);
}

describe('among people', () => {
  test('the first press wins, and every time is kept', () => {
    expect(round(duel(4), [310, 290, 700, 291])).toMatchObject({ winner: 1, times: [310, 290, 700, 291] });
  });

  test('the first press wins against a shot that it beat by a millisecond, when both arrive late', () => {
    expect(round(duel(2), [251, 250], [100, 101]).winner).toBe(1);
  });

  test('equal times are replayed', () => {
    const game = duel(3);
    expect(round(game, [250, 250, 300]).winner).toBe(null);
    expect(round(game, [250, 260, 240]).winner).toBe(2);
  });

  test('a false start gives the other player the round', () => {
    const game = duel(2);
    game.press(0, game.until('start').time + 500, { player: 1 });
    expect(game.until('decided').winner).toBe(0);
    expect(game.status().rounds[0].times).toEqual([null, 'falseStart']);
  });

  test('a false start puts one of three out of the round, and the others shoot it out', () => {
    const game = duel(3);
    game.press(0, game.until('start').time + 500, { player: 0 });
    expect(round(game, [100, 300, 280])).toMatchObject({ winner: 2, times: ['falseStart', 300, 280] });
  });

  test('two false starts in one millisecond are replayed', () => {
    const game = duel(2);
    const at = game.until('start').time + 500;
    for (const player of [0, 1]) game.send(0, 8, at, { player });
    expect(game.until('decided').winner).toBe(null);
  });

  test('a press before the frame that shows the signal is a false start', () => {
    expect(round(duel(2, { screenLag: 80 }), [79, 400]).winner).toBe(1);
  });

  test('the first to three wins, and no record is claimed', () => {
    const game = duel(2);
    for (const first of [200, 400, 200, 400, 400]) round(game, [first, 300]);
    game.runTo(Infinity);
    expect(game.result()).toMatchObject({ winner: 1, wins: [2, 3] });
    expect(summaryOf(game.options, game.result())).toEqual({
      stats: { people: 2, won: 0, rounds: 5, roundsWon: 2, rivalsBeaten: 0 },
    });
  });

  test('a pause takes the signal back', () => {
    const game = duel(2);
    const pausedAt = game.until('signal').time + 100;
    game.pause(pausedAt);
    expect(game.until('signal').time - pausedAt).toBeGreaterThanOrEqual(1500);
    expect(game.status().rounds).toHaveLength(1);
  });

  test('three rounds in which nobody fires end it without a winner', () => {
    const game = duel(2);
    game.runTo(Infinity);
    expect(game.result()).toMatchObject({ winner: null, rounds: { length: 3 } });
  });
});

describe('on the ladder', () => {
  const ladder = (rival) => optionsFor({ mode: 'duel', rival });
  const beaten = (reaction, rival, seed) => playAs(reaction, ladder(rival), seed).result.rivalsBeaten;

  test('a player faster than every rival beats all five', () => {
    const { result } = playAs(150, ladder('gus'), 3);
    expect(summaryOf(ladder('gus'), result).stats).toMatchObject({
      won: 1,
      rivalsBeaten: 5,
      roundsWon: 15,
    });
    expect(result.seats[0].score).toBeGreaterThan(15_000);
  });

  test.each([1, 2, 3])('a player at 400 ms gets past the first rival and not the fourth (seed %i)', (seed) => {
    expect(beaten(400, 'gus', seed)).toBeGreaterThanOrEqual(1);
    expect(beaten(400, 'ruby', seed)).toBe(0);
  });

  test('the rival counts from the frame that shows the signal, and a late press can still beat it', () => {
    const options = { mode: 'duel', rival: 'dolores' };
    const [, rivalTime] = round(drive(options, { screenLag: 200 }), []).times;
    expect(rivalTime).toSatisfy((time) => time >= 200 && time <= 260);
    expect(round(drive(options), [rivalTime - 1], [140])).toMatchObject({ winner: 0, times: { 1: rivalTime } });
    expect(round(drive(options), [rivalTime]).winner).toBe(null);
    expect(round(drive(options), [rivalTime + 1]).winner).toBe(1);
  });

  test('of two false starts, the earlier loses, even if it arrives later', () => {
    const jumpsTheGun = (seed) => {
      const game = duel(1, { seed });
      game.until('decided');
      return game.seen('falseStart')[0]?.time;
    };
    const seed = Array.from({ length: 60 }, (_, index) => index).find(jumpsTheGun);
    const game = duel(1, { seed });
    game.send(0, 8, jumpsTheGun(seed) - 40, { late: 100 });
    expect(game.until('decided').winner).toBe(1);
    expect(game.status().rounds[0].times).toEqual(['falseStart', 'falseStart']);
  });
});
