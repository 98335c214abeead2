import { SHOWN } from '@sundown/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autoplay } from '../../../../testing/play.ts';
import { completeOptions, describeOptions } from '../../../options.ts';
import { duel, inWords, optionsFor } from '../../testing/driver.ts';
import { quickDraw } from '../../testing/game.ts';

const lastRound = (game) => game.status().rounds.at(-1);

/** Each seat presses so long after its own screen showed the signal, or not at all. Returns the signal's time. */
function shootOut(game, screenLag, reactions, late = []) {
  const { time } = game.until('signal');
  reactions.forEach((reaction, player) => {
    if (reaction !== null) game.send(0, 8, time + screenLag[player] + reaction, { player, late: late[player] });
  });
  return time;
}

describe('on screens that show the signal at different times', () => {
  test.each([
    [240, 1],
    [260, null],
    [261, 0],
  ])('%i ms on a screen that is 300 ms later, against 260 ms, is won by %s', (reaction, winner) => {
    const screenLag = [10, 310];
    const game = duel(2, { screenLag });
    shootOut(game, screenLag, [260, reaction]);
    expect(game.until('decided').winner).toBe(winner);
    expect(lastRound(game).times).toEqual([260, reaction]);
  });

  test('the round waits only until the later seat can no longer equal the best time', () => {
    const screenLag = [0, 400];
    const game = duel(2, { screenLag });
    const signal = shootOut(game, screenLag, [200, null]);
    // 400 and 200, a millisecond for a tie, 150 for a late press, and the rest of the step.
    expect(game.until('decided')).toMatchObject({ winner: 0, time: signal + 752 });
  });

  test('a screen that never reports is waited for 1,200 ms, and its seat is named', () => {
    const screenLag = [0, Infinity];
    const game = duel(2, { screenLag });
    const signal = shootOut(game, screenLag, [200, null]);
    expect(game.until('decided')).toMatchObject({ winner: 0, time: signal + 1552 });
    expect(inWords(quickDraw.audit(game.simulation))).toMatch(/^Seat 2 reports cue 1 .* never/);
  });

  test('a press after another’s frame, but before one’s own, is a false start, and the others shoot it out', () => {
    const screenLag = [0, 200, 300];
    const game = duel(3, { screenLag });
    shootOut(game, screenLag, [150, -10, 140]);
    expect(game.until('decided').winner).toBe(2);
    expect(lastRound(game).times).toEqual([150, 'falseStart', 140]);
  });

  test('a slow report marks only that seat’s hit, and a repeated one names only that seat', () => {
    const screenLag = [0, 300];
    const game = duel(2, { screenLag });
    game.send(SHOWN, 1, shootOut(game, screenLag, [250, 200]) + 320, { player: 1 });
    game.runTo(Infinity);
    expect(game.result().seats).toEqual([
      { score: 0, shots: [{ outcome: 'hit', reaction: 250, stalled: false }] },
      { score: 500, shots: [{ outcome: 'hit', reaction: 200, stalled: true }] },
    ]);
    expect(inWords(quickDraw.audit(game.simulation))).toBe('Seat 2 reports cue 1 as shown twice');
    expect(quickDraw.audit(game.simulation, 0)).toBeUndefined();
  });
});

test('the quickest reaction wins, whenever each screen shows the signal and each press arrives', () => {
  const seat = fc.record({ lag: fc.nat(900), reaction: fc.integer({ min: 200, max: 215 }), late: fc.nat(140) });
  const property = fc.property(fc.array(seat, { minLength: 2, maxLength: 6 }), (seats) => {
    const [screenLag, reactions, late] = ['lag', 'reaction', 'late'].map((key) => seats.map((each) => each[key]));
    const game = duel(seats.length, { screenLag });
    shootOut(game, screenLag, reactions, late);
    const quickest = [...reactions.keys()].filter((index) => reactions[index] === Math.min(...reactions));
    expect(game.until('decided').winner).toBe(quickest.length === 1 ? quickest[0] : null);
  });
  fc.assert(property, { seed: 1, numRuns: process.env.FULL ? 2000 : 150 });
});

test('the faster press wins though slower ones, and their releases, arrive before it', () => {
  const game = duel(3);
  const signal = shootOut(game, [0, 0, 0], [260, 240, 270], [0, 140, 0]);
  game.send(0, 0, signal + 300);
  expect(game.until('decided').winner).toBe(1);
});

test('five false starts, of which the last arrives first, leave the sixth the winner', () => {
  const game = duel(6);
  const at = game.until('start').time + 500;
  for (const player of [0, 1, 2, 4, 5]) game.send(0, 8, at + 10 * player, { player, late: 120 - 20 * player });
  expect(game.until('decided').winner).toBe(3);
  expect(game.seen('signal')).toEqual([]);
});

describe('a computer', () => {
  test.each([
    ['easy', 430, 610],
    ['normal', 315, 435],
    ['hard', 225, 295],
  ])('that is %s fires %i to %i ms after the first frame, and takes no press', (level, fastest, slowest) => {
    const game = duel(2, { screenLag: [120, 80] }, { computers: '1', level });
    const { time } = game.until('signal');
    game.send(0, 8, time + 130, { player: 2 });
    const fired = game.until('fire');
    expect(fired).toMatchObject({ lane: 2, reaction: expect.toSatisfy((ms) => ms >= fastest && ms <= slowest) });
    expect(fired.time - time - 80 - fired.reaction).toSatisfy((rest) => rest >= 0 && rest < 8);
  });

  test.each([1, 6])('plays a duel of %i seats without a person to its end', (count) => {
    const seats = quickDraw.seats(optionsFor({ mode: 'duel', players: `${count}` }));
    const game = duel(1, { seats: seats.map((seat) => ({ ...seat, computer: 'hard' })) });
    game.runTo(300_000);
    expect(game.result().wins).toContain(3);
    expect(game.result().seats).toHaveLength(count);
  });

  test('that takes a seat after the signal starts from then, so dropping out gains no time', () => {
    const game = duel(2);
    game.runTo(game.until('signal').time + 200);
    game.handOver(1, 1);
    expect(game.until('fire').reaction).toBeGreaterThanOrEqual(200 + 315);
  });

  test('that has given its seat back does not fire, and the person can', () => {
    const game = duel(2);
    game.handOver(1, 1);
    const { time } = game.until('signal');
    game.handOver(0, 1);
    game.press(0, time + 900, { player: 1 });
    expect(lastRound(game).times).toEqual([null, 900]);
    expect(quickDraw.audit(game.simulation)).toBeUndefined();
  });
});

test('the setup offers only as many computers as there are seats left', () => {
  const options = completeOptions(quickDraw, { mode: 'duel', players: '4', computers: '4', level: 'hard' });
  expect(quickDraw.seats(options).map(({ computer }) => computer)).toEqual([
    ...Array(4).fill(undefined),
    'hard',
    'hard',
  ]);
  expect(describeOptions(quickDraw, options)).toBe('Duel · 4 · +2 · Hard');
  expect(describeOptions(quickDraw, { ...options, computers: '0' })).toBe('Duel · 4');
  expect(autoplay(quickDraw, options, 1).result.seats).toHaveLength(6);
});

test('version 1 takes one report for all, and keeps only the first seat’s tally', () => {
  const game = duel(2, { version: 1, screenLag: [50, Infinity] });
  shootOut(game, [50, 50], [250, 300]);
  game.runTo(Infinity);
  expect(game.result()).toMatchObject({ score: 500, shots: [{ reaction: 250 }], rounds: { 0: { times: [250, 300] } } });
  expect(game.result()).not.toHaveProperty('seats');
});
