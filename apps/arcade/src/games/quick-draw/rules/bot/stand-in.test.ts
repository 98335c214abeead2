import { describe, expect, test } from 'vitest';
import { drive, hunt } from '../../testing/driver.ts';
import { quickDraw } from '../../testing/game.ts';

describe('a computer that takes the seat', () => {
  test('shoots a bandit who has drawn already, and the person’s presses count for nothing', () => {
    const game = drive();
    const { lane } = game.until('draw');
    game.handOver(1);
    game.press(lane);
    expect(game.until('hit')).toMatchObject({ lane, reaction: expect.toSatisfy((time) => time > 300) });
  });

  test('does not shoot at a draw that a pause took back', () => {
    const game = drive();
    game.handOver(1);
    game.pause(game.until('draw').time + 100);
    game.runTo(game.time + 900);
    expect(game.status().lives).toBe(3);
  });

  test('lets go of the person’s key, and of its own when it gives the seat back', () => {
    const game = hunt('bull', 'gatling');
    game.press(0, game.until('start').time);
    game.handOver(1);
    game.until('toss');
    expect(game.seen('bullet')).toHaveLength(1);
    game.until('smash');
    game.handOver(0);
    const { ammunition } = game.status();
    game.runTo(game.time + 3000);
    expect(game.status().ammunition).toBe(ammunition);
  });

  test('turns the dial of a safe that is waiting', () => {
    const game = hunt('slim', 'safe');
    game.until('start');
    game.handOver(1);
    game.runTo(game.time + 800);
    expect(game.state.holds.Hold.fill[game.state.safe]).toBeGreaterThan(0);
  });

  test('chases a boss who is stunned', () => {
    const game = hunt('bull', 'boss');
    game.press(1, game.until('draw').time + 200);
    game.handOver(1);
    game.runTo(game.time + 1000);
    expect(game.status().bossHealth).toBeLessThan(8);
  });

  test('needs no screen, and leaves nothing for the audit', () => {
    const game = drive({ mode: 'bounty' }, { screenLag: Infinity });
    game.handOver(1);
    game.runTo(300_000);
    expect(game.result().feats.boss).toBe(true);
    expect(quickDraw.audit(game.simulation)).toBeUndefined();
  });
});

test('a mode of one seat refuses two', () => {
  expect(() => drive({}, { seats: [{ character: 'doc' }, { character: 'gus' }] })).toThrow('one seat, not 2');
});
