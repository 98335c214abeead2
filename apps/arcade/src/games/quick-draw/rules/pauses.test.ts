import { PAUSE } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { sitDown } from '../testing/table.ts';
import { figureAs } from './street/street.ts';

describe('a pause on the ladder', () => {
  const ladder = (how?) => sitDown({ mode: 'duel', rival: 'dolores' }, how);
  const pauseAfterSignal = (table) => table.pause(table.until('signal').time + 150);
  function shoot(table) {
    table.press(0, table.until('signal').time + 150);
    table.runTo(table.time + 500);
    return { winner: table.state.rounds.at(-1).winner, score: table.state.ledger.total };
  }

  test('before the signal costs nothing', () => {
    const table = ladder();
    table.pause(table.until('start').time + 1000);
    expect(shoot(table)).toEqual({ winner: 0, score: 600 });
  });

  test('after the signal makes that round worth 100, even if the game is then left and continued', () => {
    const table = ladder();
    pauseAfterSignal(table);
    table.pause();
    expect(shoot(table)).toEqual({ winner: 0, score: 100 });
    expect(shoot(table)).toEqual({ winner: 0, score: 700 });
  });

  test('after the second signal too loses the round', () => {
    const table = ladder();
    pauseAfterSignal(table);
    pauseAfterSignal(table);
    table.press(0);
    expect(table.until('decided').winner).toBe(1);
    expect(table.state.rounds[0].times).toEqual([null, expect.any(Number)]);
  });

  test('after the rival’s shot gives no time to a press made on resuming', () => {
    const table = ladder();
    table.pause(table.until('fire').time + 10);
    table.press(0);
    expect(table.state.shots).toEqual([]);
  });

  test('was free in version 1', () => {
    const table = ladder({ version: 1 });
    pauseAfterSignal(table);
    pauseAfterSignal(table);
    expect(shoot(table)).toEqual({ winner: 0, score: 600 });
  });

  test.each([
    [1, true],
    [2, false],
  ])(
    'just before each signal could come wins rounds by the rival’s false starts in version %i: %s',
    (version, wins) => {
      const table = sitDown({ mode: 'duel' }, { version });
      table.pause(table.until('start').time + 100);
      for (let pauses = 0; pauses < 200 && table.seen('falseStart').length === 0; pauses++)
        table.pause(table.time + 1400);
      expect(table.seen('falseStart').length > 0).toBe(wins);
    },
  );
});

describe('a pause in Bounty Hunt', () => {
  const hunt = (poster, fits, how?) => sitDown({ mode: 'bounty', poster }, how).skipTo(fits);
  const boss = (how?) => hunt('bull', ({ kind }) => kind === 'boss', how);

  test.each([
    [1, 3],
    [2, 2],
  ])('on the same gunman’s draw a second time leaves, in version %i, %i lives', (version, lives) => {
    const table = boss({ version });
    table.pause(table.until('draw').time + 900);
    table.pause();
    expect(table.state.lives).toBe(3);
    table.pause(table.until('draw').time + 900);
    expect(table.state.lives).toBe(lives);
  });

  test.each([
    [1, 7],
    [2, 8],
  ])('to look for the stunned boss leaves, in version %i, %i hits to go', (version, bossHealth) => {
    const table = boss({ version });
    table.press(1, table.until('draw').time + 200);
    table.pause();
    table.press(table.state.Figure.lane[figureAs(table.state, 'boss')]);
    expect(table.state).toMatchObject({ bossHealth, lives: 3 });
  });

  describe('with dynamite', () => {
    /** Shoots the bandits, who draw first or last, and runs to the next lob. */
    function untilLob(table) {
      for (;;) {
        const before = table.events.length;
        table.runTo(table.time);
        for (const event of table.events.slice(before)) {
          if (event.type === 'draw' && event.role === 'bandit') table.send(event.lane, 8, event.time + 100);
          if (event.type === 'lob') return event;
        }
      }
    }
    function lobbed(how?) {
      const table = hunt('gus', ({ roles }) => roles.includes('thrower'), { seed: 2, ...how });
      return { table, ...untilLob(table) };
    }

    test.each([1, 2])(
      'puts a caught stick out, and the release that it causes throws nothing (version %i)',
      (version) => {
        const { table, lane, time } = lobbed({ version });
        table.press(lane, time + 200);
        table.send(PAUSE, 0, time + 300);
        table.release(lane, time + 300);
        expect(table.seen('catch')).toHaveLength(1);
        expect(table.seen('throw')).toEqual([]);
        expect(untilLob(table).lane).toBe(lane);
        expect(table.state.lives).toBe(3);
      },
    );

    test.each([
      [200, 1],
      [1100, expect.closeTo(50 / 320, 1)],
    ])('lets a stick that was thrown back after %i ms fly on', (delay, reach) => {
      const { table, lane, time } = lobbed();
      table.press(lane, time + delay);
      table.release(lane, time + delay + 20);
      table.pause();
      table.runTo(time + 1400);
      expect(table.seen('blast')).toMatchObject([{ reach }]);
    });

    test('on the same thrower’s second stick lets it blow', () => {
      const { table, time } = lobbed();
      table.pause(time + 200);
      table.pause(untilLob(table).time + 200);
      expect(table.seen('fault')).toMatchObject([{ fault: 'blast' }]);
    });
  });
});

test('in Classic, whose rules are fixed, a draw can be paused away again and again', () => {
  const table = sitDown();
  for (let pauses = 0; pauses < 10; pauses++) table.pause(table.until('draw').time + 100);
  expect(table.state.lives).toBe(3);
});
