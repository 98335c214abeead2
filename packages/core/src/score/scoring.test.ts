import { expect, test } from 'vitest';
import {
  createLedger,
  efficiencyBonus,
  ladderValue,
  quickBonus,
  reactionPoints,
  streakBonus,
  timeBonus,
} from '../index.ts';

test('a worked game of pairs adds up to 3,202', () => {
  const ledger = createLedger({ lines: ['match', 'streak', 'quick', 'miss', 'time', 'efficiency', 'size'] });
  const moves = '1 3 5.5* 7* 9 11 13 19.5* 21 23 24 31* 32.5* 34* 35.5* 37.4*'.split(' ');
  let lastMatch = 0;
  for (const move of moves) {
    const time = parseFloat(move) * 1000;
    if (move.endsWith('*')) {
      ledger.add('match', 100);
      ledger.add('streak', streakBonus(ledger.extendStreak(), { each: 50, most: 200 }));
      ledger.add('quick', quickBonus(time - lastMatch, { points: 50, lossPerSecond: 5 }));
      lastMatch = time;
    } else {
      ledger.add('miss', -10);
      ledger.endStreak();
    }
  }
  ledger.add('time', timeBonus(lastMatch, { par: 64_000, under: 10, over: 2 }));
  ledger.add('efficiency', efficiencyBonus(moves.length, { par: 13, points: 400 }));
  ledger.multiply('size', 1.5);
  expect(ledger.lines).toEqual({
    match: 800,
    streak: 550,
    quick: 250,
    miss: -60,
    time: 270,
    efficiency: 325,
    size: 1067,
  });
  expect([ledger.total, ledger.bestStreak]).toEqual([3202, 5]);
});

test('a penalty takes only what is there, unless there is no floor', () => {
  const take = (floor) => {
    const ledger = createLedger({ lines: ['gain', 'loss'], floor });
    ledger.add('gain', 30);
    return [ledger.add('loss', -50), ledger.total];
  };
  expect([take(undefined), take(-Infinity)]).toEqual([
    [-30, 0],
    [-50, -20],
  ]);
});

test('a ledger carries on from its JSON, and multiplies as on paper', () => {
  const first = createLedger({ lines: ['gain', 'bonus'] });
  first.add('gain', 100);
  first.extendStreak();
  const second = createLedger({ lines: ['gain', 'bonus'] });
  second.add('bonus', 7);
  second.restore(JSON.parse(JSON.stringify(first.save())));
  expect([second.multiply('bonus', 1.15), second.total, second.extendStreak(), first.total]).toEqual([15, 115, 1, 100]);
});

test.each([
  [{ lines: { loot: 5 } }, 'line must be one of gain, got "loot"'],
  [{ lines: { gain: -5 } }, 'the saved total must be 0 or more, got -5'],
  [{ lines: { gain: null } }, 'gain must be a whole number, got null'],
  [{ streak: 2 }, 'bestStreak must be a whole number, 2 or more, got 0'],
  [{ lines: undefined }, 'saved must be a save of a ledger'],
])('a ledger refuses a save with %j, and is none the worse', (change, message) => {
  const ledger = createLedger({ lines: ['gain'] });
  const blank = ledger.save();
  ledger.add('gain', 3);
  expect(() => ledger.restore({ ...blank, ...change })).toThrow(message);
  expect(ledger).toMatchObject({ total: 3, lines: { gain: 3 }, streak: 0 });
});

test('bonuses stop at their limits', () => {
  expect([63_999, 64_999, 65_000].map((time) => timeBonus(time, { par: 64_000, under: 10, over: 2 }))).toEqual([
    10, 0, -2,
  ]);
  expect([0, 13, 14].map((moves) => efficiencyBonus(moves, { par: 13, points: 400 }))).toEqual([400, 400, 371]);
  expect([999, 1000, 60_000].map((time) => quickBonus(time, { points: 50, lossPerSecond: 5 }))).toEqual([50, 45, 0]);
  expect(streakBonus(9, { each: 50, most: 200 })).toBe(200);
});

test.each([
  [2000, [286, 572, 858, 1143, 1429, 1715]],
  [500, [72, 143, 215, 286, 358, 429]],
  [350, [50, 100, 150, 200, 250, 300]],
])('in a window of %i, reactions lose 100 at each of %o', (window, edges) => {
  const points = (elapsed) => reactionPoints(elapsed, { window, bands: 7, points: 700, loss: 100, least: 100 });
  edges.forEach((edge, band) => expect([points(edge - 1), points(edge)]).toEqual([700 - 100 * band, 600 - 100 * band]));
  expect([-1, 0, window - 1, window].map(points)).toEqual([0, 700, 100, 0]);
});

test('a ladder goes stage by stage, down or up, and stays at its end', () => {
  const climb = (length, ladder) => Array.from({ length }, (_, level) => ladderValue(level, ladder));
  const windows = {
    start: 2000,
    stages: [
      { by: 500, until: 500 },
      { by: 50, until: 100 },
    ],
  };
  expect(climb(14, windows)).toEqual([2000, 1500, 1000, 500, 450, 400, 350, 300, 250, 200, 150, 100, 100, 100]);
  expect(climb(5, { start: 1, stages: [{ by: 4, until: 10 }] })).toEqual([1, 5, 9, 10, 10]);
});

test('refuses nonsense by name', () => {
  expect(() => createLedger({ lines: ['hit'] }).add('hit', NaN)).toThrow(/^points .* NaN$/);
  expect(() => createLedger({ lines: ['hit'] }).add('hti', 1)).toThrow('line must be one of hit, got "hti"');
  expect(() => reactionPoints(5, { window: 0, bands: 7, points: 7, loss: 1 })).toThrow(/^window .* 0$/);
  expect(() => ladderValue(-1, { start: 0, stages: [] })).toThrow(/^level .* -1$/);
  expect(() => timeBonus(-1, { par: 1, under: 1 })).toThrow(/^elapsed .* -1$/);
});
