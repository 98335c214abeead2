import { entitiesWith } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { drive, hunt, optionsFor, playAs, summaryOf } from '../../testing/driver.ts';
import { figureAs } from '../street/street.ts';
import { POSTERS, roundsOf } from './posters.ts';

const laneOf = ({ state }, role) => state.Figure.lane[figureAs(state, role)];

describe.each(POSTERS)('the poster of $id', (poster) => {
  const rounds = roundsOf(poster);

  test('has one bonus round, ends with the boss, and no window under 400', () => {
    expect(rounds.filter(({ kind }) => kind === 'gatling' || kind === 'safe')).toHaveLength(1);
    expect(rounds.at(-1).kind).toBe('boss');
    for (const { kind, window } of rounds) if (kind !== 'gatling') expect(window).toBeGreaterThanOrEqual(400);
  });

  test('teaches each role in the round that first shows it', () => {
    for (const role of ['bandit', 'townsfolk', 'feinter', 'thrower']) {
      expect(rounds.findIndex(({ teaches }) => teaches === role)).toBe(
        rounds.findIndex(({ roles }) => roles.includes(role)),
      );
    }
  });

  test('takes a faultless player about two minutes, for three stars', () => {
    const options = optionsFor({ mode: 'bounty', poster: poster.id });
    const { result, steps } = playAs(280, options, 5, { slips: 0 });
    expect(summaryOf(options, result).stats).toMatchObject({ won: 1, stars: 3, perfectWaves: 9 });
    expect(steps * 8).toSatisfy((time) => time > 90_000 && time < 150_000);
  });
});

test('an unknown poster is named', () => {
  expect(() => drive({ mode: 'bounty', poster: 'nobody' })).toThrow('no poster "nobody"');
});

test('every four fair hits in a row raise the multiplier, and a lost life ends the streak', () => {
  const game = drive({ mode: 'bounty' });
  game.clearWave(100);
  game.clearWave(100);
  expect(game.seen('hit').map(({ points }) => points)).toEqual([700, 700, 700, 700, 1400, 1400]);
  game.until('fault');
  game.clearWave(100);
  expect(game.seen('hit')[6].points).toBe(700);
});

test('a boss who gets away leaves no stars, whatever else was won', () => {
  const game = hunt('bull', 'boss');
  game.runTo(Infinity);
  expect(game.result()).toMatchObject({ stars: 0, feats: { boss: false, bonus: true } });
});

describe('townsfolk', () => {
  const withTownsfolk = (seed) => hunt('bull', ({ roles }) => roles.includes('townsfolk'), { seed });

  test('cost a life when shot', () => {
    const game = withTownsfolk();
    game.until('start');
    game.press(laneOf(game, 'townsfolk'));
    expect(game.seen('fault')).toMatchObject([{ fault: 'bystander' }]);
  });

  test.each([1, 2, 3, 4, 5, 6])('put their hands up before the wave can end (seed %i)', (seed) => {
    const game = withTownsfolk(seed);
    for (let drawn = 0; drawn < 3; drawn++) {
      const { role, lane, time } = game.until('draw');
      if (role === 'bandit') game.press(lane, time + 100);
    }
    expect(game.seen('end')).toMatchObject([{ perfect: true }]);
  });
});

test('a feinter twitches before the draw, and a shot at the twitch is too soon', () => {
  const game = hunt('ruby', ({ roles }) => roles.every((role) => role === 'feinter') && roles.length > 0);
  const { lane, time } = game.until('feint');
  game.press(lane, time + 440);
  expect(game.seen('fault')).toMatchObject([{ fault: 'tooSoon', lane }]);
});

describe('a stick of dynamite', () => {
  /** The wave has one thrower. The bandits in it are shot. */
  function untilLob(stopAt = 'lob') {
    const game = hunt('gus', ({ roles }) => roles.includes('thrower'));
    const answer = ({ role, lane, time }) => role === 'bandit' && game.send(lane, 8, time + 100);
    const until = (type, fits = () => true) => {
      for (;;) {
        const before = game.events.length;
        game.runTo(game.time);
        const news = game.events.slice(before);
        news.filter((event) => event.type === 'draw').forEach(answer);
        const found = news.find((event) => event.type === type && fits(event));
        if (found) return found;
      }
    };
    return { game, until, ...until(stopAt, ({ role }) => stopAt === 'lob' || role === 'thrower') };
  }

  /** A blast settles 150 ms late, and events are dated by their 8 ms step. */
  function expectBlast(blast, reach, due) {
    expect(blast.reach).toBe(reach);
    expect(Math.abs(blast.time - 150 - due)).toBeLessThan(8);
  }

  test('left alone blows up at the player', () => {
    const { game, until, time } = untilLob();
    expectBlast(until('blast'), 0, time + 1150);
    expect(game.seen('fault')).toMatchObject([{ fault: 'blast' }]);
  });

  test('caught and thrown back fells the thrower, later by as long as it was held', () => {
    const { game, until, lane, time } = untilLob();
    game.send(lane, 8, time + 300);
    game.send(lane, 0, time + 700);
    expectBlast(until('blast'), 1, time + 1150 + 400);
    expect(game.seen('hit')).toContainEqual(expect.objectContaining({ lane, role: 'thrower', reaction: 300 }));
    expect(game.status().lives).toBe(3);
  });

  test('kept blows up in the hand, a second later', () => {
    const { game, until, lane, time } = untilLob();
    game.send(lane, 8, time + 300);
    expectBlast(until('blast'), 0, time + 1150 + 1000);
    expect(game.status().lives).toBe(2);
  });

  test('thrown back too late is still nearer to the player', () => {
    const { game, until, lane, time } = untilLob();
    game.send(lane, 8, time + 1000);
    game.send(lane, 0, time + 1070);
    expect(until('blast').reach).toBeCloseTo(150 / 320, 1);
    expect(game.status().lives).toBe(2);
  });

  test('cannot be caught while it cooks, and trying ends the streak', () => {
    const { game, lane } = untilLob('draw');
    expect(game.status().ledger.streak).toBeGreaterThan(0);
    game.press(lane);
    expect(game.status()).toMatchObject({ lives: 3, ledger: { streak: 0 } });
    expect(game.seen('catch')).toEqual([]);
  });

  test('goes out in a pause', () => {
    const { game } = untilLob();
    game.pause();
    expect(entitiesWith(game.state.world, game.state.Stick)).toEqual([]);
  });
});

describe('a boss', () => {
  function outdraw() {
    const game = hunt('bull', 'boss');
    const at = game.until('draw').time + 200;
    game.press(1, at);
    return { game, at };
  }

  test('reels into another lane with each hit, and the fourth frees him', () => {
    const { game, at } = outdraw();
    for (const delay of [200, 400, 600]) game.press(laneOf(game, 'boss'), at + delay);
    const lanes = game.seen('hit').map(({ lane }) => lane);
    expect(lanes.filter((lane, index) => lane !== lanes[index - 1])).toHaveLength(4);
    expect(game.seen('free')).toHaveLength(1);
    game.press(laneOf(game, 'boss'), at + 800);
    expect(game.status()).toMatchObject({ bossHealth: 5, lives: 3 });
    expect(game.until('draw').role).toBe('boss');
  });

  test.each([
    [1199, 7],
    [1200, 8],
  ])('is stunned for 1,200: a follow-up after %i, delivered late, leaves %i hits to go', (delay, health) => {
    const { game, at } = outdraw();
    game.press(laneOf(game, 'boss'), at + delay, { late: 100 });
    expect(game.status().bossHealth).toBe(health);
  });

  test('makes a shot at an empty lane cost the streak', () => {
    const { game } = outdraw();
    game.press(1);
    expect(game.status()).toMatchObject({ bossHealth: 8, lives: 3, ledger: { streak: 0 } });
  });

  test('takes no harm from a shot before the draw', () => {
    const game = hunt('bull', 'boss');
    game.until('start');
    game.press(1);
    expect(game.status()).toMatchObject({ bossHealth: 9, lives: 2 });
  });
});

describe('the Gatling gun', () => {
  const gatling = () => hunt('bull', 'gatling');

  test('fires on the press and every 70 ms, and each bullet breaks one bottle in its lane', () => {
    const game = gatling();
    const { lane, time } = game.until('toss');
    game.press(lane, time + 3);
    const { Bullet } = game.state;
    game.runTo(time + 100);
    expect(entitiesWith(game.state.world, Bullet).map((bullet) => Bullet.since[bullet] - time)).toEqual([3, 73]);
    game.release(lane, time + 3 + 4 * 70 + 1);
    game.runTo(time + 600);
    expect(game.status()).toMatchObject({ ammunition: 120, bottles: 3 });
  });

  test('held down runs dry and loses the round, but no life', () => {
    const game = gatling();
    game.press(0);
    game.until('end');
    expect(game.seen('bullet')).toHaveLength(125);
    expect(game.status()).toMatchObject({ bonusWon: false, lives: 3 });
  });

  test('gives back a lost life when the round is won', () => {
    const game = drive({ mode: 'bounty' });
    game.until('fault');
    expect(game.skipTo(({ kind }) => kind === 'gatling').status().lives).toBe(2);
    expect(game.skipTo(({ kind }) => kind === 'wave').status().lives).toBe(3);
  });
});

describe('the safe', () => {
  const safe = () => hunt('slim', 'safe');

  test.each([
    [649, 0],
    [650, 1],
  ])('let go %i ms after the guard looks is seen %i times', (delay, times) => {
    const game = safe();
    game.press(0);
    game.release(0, game.until('draw').time + delay, { late: 100 });
    game.runTo(game.time + 200);
    expect(game.seen('caught')).toHaveLength(times);
    expect(game.status().lives).toBe(3);
  });

  test('touched while the guard stares is seen', () => {
    const game = safe();
    const at = game.until('draw').time + 900;
    game.send(2, 0, at + 2);
    game.press(2, at);
    expect(game.seen('caught')).toHaveLength(1);
  });

  test('drains at half the rate at which it fills', () => {
    const game = safe();
    const { time } = game.until('start');
    game.press(1, time);
    game.release(1, time + 440);
    game.runTo(time + 872);
    expect(game.state.holds.Hold.fill[game.state.safe]).toBeCloseTo(0.1);
  });

  test('left alone closes after 24 s', () => {
    const game = safe();
    const { time } = game.until('start');
    expect(game.until('end').time - time).toBe(24_000);
  });
});
