import { PAUSE } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { drive, hunt } from '../testing/driver.ts';
import { figureAs } from './street/street.ts';

describe('a pause on the ladder', () => {
  const ladder = (how?) => drive({ mode: 'duel', rival: 'dolores' }, how);
  const pauseAfterSignal = (game) => game.pause(game.until('signal').time + 150);
  function shoot(game) {
    game.press(0, game.until('signal').time + 150);
    game.runTo(game.time + 500);
    return { winner: game.status().rounds.at(-1).winner, score: game.status().ledger.total };
  }

  test('before the signal costs nothing', () => {
    const game = ladder();
    game.pause(game.until('start').time + 1000);
    expect(shoot(game)).toEqual({ winner: 0, score: 600 });
  });

  test('after the signal makes that round worth 100, even if the game is then left and continued', () => {
    const game = ladder();
    pauseAfterSignal(game);
    game.pause();
    expect(shoot(game)).toEqual({ winner: 0, score: 100 });
    expect(shoot(game)).toEqual({ winner: 0, score: 700 });
  });

  test('after the second signal too loses the round', () => {
    const game = ladder();
    pauseAfterSignal(game);
    pauseAfterSignal(game);
    game.press(0);
    expect(game.until('decided').winner).toBe(1);
    expect(game.status().rounds[0].times).toEqual([null, expect.any(Number)]);
  });

  test('after the rival’s shot gives no time to a press made on resuming', () => {
    const game = ladder();
    game.pause(game.until('fire').time + 10);
    game.press(0);
    expect(game.status().shots).toEqual([]);
  });

  test('was free in version 1', () => {
    const game = ladder({ version: 1 });
    pauseAfterSignal(game);
    pauseAfterSignal(game);
    expect(shoot(game)).toEqual({ winner: 0, score: 600 });
  });

  test.each([
    [1, true],
    [2, false],
  ])(
    'just before each signal could come wins rounds by the rival’s false starts in version %i: %s',
    (version, wins) => {
      const game = drive({ mode: 'duel' }, { version });
      game.pause(game.until('start').time + 100);
      for (let pauses = 0; pauses < 200 && game.seen('falseStart').length === 0; pauses++) game.pause(game.time + 1400);
      expect(game.seen('falseStart').length > 0).toBe(wins);
    },
  );
});

describe('a pause in Bounty Hunt', () => {
  const boss = (how?) => hunt('bull', 'boss', how);

  test.each([
    [1, 3],
    [2, 2],
  ])('on the same gunman’s draw a second time leaves, in version %i, %i lives', (version, lives) => {
    const game = boss({ version });
    game.pause(game.until('draw').time + 900);
    game.pause();
    expect(game.status().lives).toBe(3);
    game.pause(game.until('draw').time + 900);
    expect(game.status().lives).toBe(lives);
  });

  test.each([
    [1, 7],
    [2, 8],
  ])('to look for the stunned boss leaves, in version %i, %i hits to go', (version, bossHealth) => {
    const game = boss({ version });
    game.press(1, game.until('draw').time + 200);
    game.pause();
    game.press(game.state.Figure.lane[figureAs(game.state, 'boss')]);
    expect(game.status()).toMatchObject({ bossHealth, lives: 3 });
  });

  describe('with dynamite', () => {
    /** Shoots the bandits, who draw first or last, and runs to the next lob. */
    function untilLob(game) {
      for (;;) {
        const before = game.events.length;
        game.runTo(game.time);
        for (const event of game.events.slice(before)) {
          if (event.type === 'draw' && event.role === 'bandit') game.send(event.lane, 8, event.time + 100);
          if (event.type === 'lob') return event;
        }
      }
    }
    function lobbed(how?) {
      const game = hunt('gus', ({ roles }) => roles.includes('thrower'), { seed: 2, ...how });
      return { game, ...untilLob(game) };
    }

    test.each([1, 2])(
      'puts a caught stick out, and the release that it causes throws nothing (version %i)',
      (version) => {
        const { game, lane, time } = lobbed({ version });
        game.press(lane, time + 200);
        game.send(PAUSE, 0, time + 300);
        game.release(lane, time + 300);
        expect(game.seen('catch')).toHaveLength(1);
        expect(game.seen('throw')).toEqual([]);
        expect(untilLob(game).lane).toBe(lane);
        expect(game.status().lives).toBe(3);
      },
    );

    test.each([
      [200, 1],
      [1100, expect.closeTo(50 / 320, 1)],
    ])('lets a stick that was thrown back after %i ms fly on', (delay, reach) => {
      const { game, lane, time } = lobbed();
      game.press(lane, time + delay);
      game.release(lane, time + delay + 20);
      game.pause();
      game.runTo(time + 1400);
      expect(game.seen('blast')).toMatchObject([{ reach }]);
    });

    test('on the same thrower’s second stick lets it blow', () => {
      const { game, time } = lobbed();
      game.pause(time + 200);
      game.pause(untilLob(game).time + 200);
      expect(game.seen('fault')).toMatchObject([{ fault: 'blast' }]);
    });
  });
});

test('in Classic, whose rules are fixed, a draw can be paused away again and again', () => {
  const game = drive();
  for (let pauses = 0; pauses < 10; pauses++) game.pause(game.until('draw').time + 100);
  expect(game.status().lives).toBe(3);
});
