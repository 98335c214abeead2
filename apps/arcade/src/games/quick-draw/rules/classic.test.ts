import { STALL } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { drive, summaryOf } from '../testing/driver.ts';
import { pointsFor } from './base/points.ts';
import { reactionFigures } from './base/result.ts';
import { figuresOf } from './street/street.ts';

const stances = ({ state }) =>
  figuresOf(state)
    .map((figure) => state.Figure.stance[figure])
    .sort((first, second) => first.localeCompare(second));

function loseTheRest(game) {
  game.runTo(Infinity);
  return summaryOf(game.options, game.result());
}

describe('points', () => {
  test.each([
    [2000, [286, 572, 858, 1143, 1429, 1715]],
    [500, [72, 143, 215, 286, 358, 429]],
    [350, [50, 100, 150, 200, 250, 300]],
  ])('in a window of %i fall by 100 at %j', (window, edges) => {
    expect(pointsFor(0, window)).toBe(700);
    expect(edges.map((edge) => pointsFor(edge - 1, window))).toEqual([700, 600, 500, 400, 300, 200]);
    expect(edges.map((edge) => pointsFor(edge, window))).toEqual([600, 500, 400, 300, 200, 100]);
    expect(pointsFor(window - 1, window)).toBe(100);
  });

  test.each([
    [285, 700],
    [286, 600],
  ])('count from the frame that shows the draw: %i ms gives %i', (reaction, points) => {
    const game = drive({}, { screenLag: 83 });
    game.clearWave(reaction);
    expect(game.seen('hit')).toMatchObject(Array.from({ length: 3 }, () => ({ reaction, points })));
    expect(game.status().ledger.total).toBe(3 * points);
  });
});

describe('a wave', () => {
  test('has its draws 1,000 to 4,000 in and at least 300 apart, in any order of lanes', () => {
    const [orders, moments] = [new Set(), []];
    for (let seed = 0; seed < 300; seed++) {
      const game = drive({}, { seed });
      const start = game.until('start').time;
      const { timers, Figure } = game.state;
      const draws = figuresOf(game.state).map((figure) => [timers.Timer.remaining[figure], Figure.lane[figure]]);
      draws.sort(([first], [second]) => first - second);
      const [first, second, third] = draws.map(([remaining]) => start + remaining - game.state.flow.liveFrom);
      expect(Math.min(second - first, third - second)).toBeGreaterThanOrEqual(300);
      expect(game.until('draw').time - game.state.flow.liveFrom - first).toBeLessThan(8);
      orders.add(draws.map(([, lane]) => lane).join());
      moments.push(first, third);
    }
    expect(orders.size).toBe(6);
    expect(Math.min(...moments)).toSatisfy((earliest) => earliest >= 1000 && earliest < 1050);
    expect(Math.max(...moments)).toSatisfy((latest) => latest <= 4000 && latest > 3950);
  });

  test('starts 2,500 after the last one ends, and shots in between do nothing', () => {
    const game = drive();
    game.clearWave(203);
    const ended = game.seen('draw').at(-1).time + 203;
    game.press(0, ended + 100);
    game.press(1, ended + 2499);
    game.send(2, 8, ended + 2499, { late: 100 });
    game.runTo(ended + 2700);
    expect(game.status()).toMatchObject({ liveFrom: ended + 2500, lives: 3, wave: 2 });
    expect(stances(game)).toEqual(['waiting', 'waiting', 'waiting']);
  });

  test('of three fair hits shortens the window down the ladder', () => {
    const game = drive();
    const windows = Array.from({ length: 14 }, () => {
      game.until('start');
      const { window } = game.state.flow.round;
      game.clearWave(50);
      return window;
    });
    expect(windows).toEqual([2000, 1500, 1000, 500, 450, 400, 350, 300, 250, 200, 150, 100, 100, 100]);
  });

  test('asks for slow motion only when a fair hit ends it', () => {
    const game = drive();
    expect(game.clearWave(200)).toMatchObject({ perfect: true, lastShot: game.seen('hit')[2].lane });
    expect(game.until('end')).toMatchObject({ perfect: false, lastShot: undefined });
  });
});

describe('a shot', () => {
  test('before the draw fells the bandit, scores nothing, costs a life and keeps the window', () => {
    const game = drive();
    game.until('start');
    game.press(1);
    expect(game.seen('fault')).toMatchObject([{ fault: 'tooSoon', lane: 1 }]);
    expect(stances(game)).toEqual(['down', 'waiting', 'waiting']);
    game.clearWave(100);
    expect(game.status()).toMatchObject({ lives: 2, ledger: { total: 1400 }, round: { window: 2000 } });
  });

  test.each([0, 100])('between the draw and the frame that shows it is too soon, delivered %i ms late', (late) => {
    const game = drive({}, { screenLag: 80 });
    const { lane, time } = game.until('draw');
    game.press(lane, time + 79, { late });
    expect(game.seen('fault')).toMatchObject([{ fault: 'tooSoon' }]);
  });

  test('at a fallen bandit does nothing', () => {
    const game = drive();
    const { lane, time } = game.until('draw');
    game.press(lane, time + 100);
    game.press(lane, time + 150);
    expect(game.status()).toMatchObject({ lives: 3, ledger: { total: 700 } });
  });

  test.each([0, 149])('in the last millisecond counts, delivered %i ms late', (late) => {
    const game = drive();
    const { lane, time } = game.until('draw');
    game.press(lane, time + 1999, { late });
    expect(game.seen('hit')).toMatchObject([{ reaction: 1999, points: 100 }]);
    expect(game.status().lives).toBe(3);
  });

  test('at the end of the window is too late, and settles it at once', () => {
    const game = drive();
    const { lane, time } = game.until('draw');
    game.press(lane, time + 2000);
    expect(game.seen('fault')).toMatchObject([{ fault: 'tooSlow', lane, time: time + 2008 }]);
    expect(game.status().ledger.total).toBe(0);
  });
});

describe('a bandit who fires', () => {
  test('costs one life, the others holster, and the next wave counts from the shot', () => {
    const game = drive();
    const { lane, time } = game.until('draw');
    expect(game.until('fault')).toMatchObject({ fault: 'tooSlow', lane, time: time + 2152 });
    expect(stances(game)).toEqual(['fired', 'holstered', 'holstered']);
    game.until('start');
    expect(game.status()).toMatchObject({ lives: 2, liveFrom: time + 2000 + 2500 });
  });

  test('ends the game the third time, even if no frame is ever shown', () => {
    const game = drive({}, { screenLag: Infinity });
    game.runTo(60_000);
    expect(game.result()).toMatchObject({ score: 0, wave: 3, shots: { length: 3 } });
  });
});

describe('a pause', () => {
  test('gives new moments from resuming, and a draw already seen is then worth 100', () => {
    const game = drive();
    const { lane, time } = game.until('draw');
    game.pause(time + 50);
    expect(stances(game)).toEqual(['waiting', 'waiting', 'waiting']);
    game.clearWave(200);
    for (const draw of game.seen('draw').slice(1)) expect(draw.time - (time + 50)).toBeGreaterThanOrEqual(1000);
    for (const hit of game.seen('hit')) expect(hit.points).toBe(hit.lane === lane ? 100 : 700);
    expect(game.status().ledger.total).toBe(1500);
  });

  test('does not dodge a shot that is already due', () => {
    const game = drive();
    game.pause(game.until('draw').time + 2010);
    expect(game.status().lives).toBe(2);
  });
});

describe('the fastest draw', () => {
  test.each([
    [99, []],
    [100, [{ value: 100 }]],
  ])('after reactions of %i, which score, is %j', (reaction, feats) => {
    const game = drive();
    game.clearWave(reaction);
    expect(loseTheRest(game)).toMatchObject({ score: 2100, feats });
  });

  test('is never a reaction that spans a stall', () => {
    const game = drive();
    const { lane, time } = game.until('draw');
    game.send(STALL, 0, time + 120);
    game.press(lane, time + 120);
    game.clearWave(260);
    expect(loseTheRest(game)).toMatchObject({ score: 2100, feats: [{ value: 260 }], stats: { hits: 3, wave: 4 } });
  });
});

test('the results give the best, the median and the standard deviation of the hits', () => {
  const hits = [400, 200, 400, 400, 900, 500, 700, 500].map((reaction) => ({ outcome: 'hit', reaction }));
  expect(reactionFigures([...hits, { outcome: 'tooSoon' }], 100)).toEqual({ fastest: 200, median: 450, spread: 200 });
  expect(reactionFigures([{ outcome: 'tooSlow' }], 100)).toEqual({});
});
