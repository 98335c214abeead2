import { describe, expect, test } from 'vitest';
import { quickDraw } from '../../testing/game.ts';
import { optionsFor, playAs, sitDown } from '../../testing/table.ts';
import { entitiesWith } from '../showdown.ts';
import { figureAs } from '../street/street.ts';
import { POSTERS, roundsOf } from './posters.ts';

const hunt = (poster, fits, seed = 1) => sitDown({ mode: 'bounty', poster }, { seed }).skipTo(fits);
const laneOf = ({ state }, role) => state.Figure.lane[figureAs(state, role)];

describe.each(POSTERS)('the poster of $boss', (poster) => {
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
    expect(quickDraw.summarise(options, result, 100).stats).toMatchObject({ won: 1, stars: 3, perfectWaves: 9 });
    expect(steps * 8).toSatisfy((time) => time > 90_000 && time < 150_000);
  });
});

test('an unknown poster is named', () => {
  expect(() => sitDown({ mode: 'bounty', poster: 'nobody' })).toThrow('no poster "nobody"');
});

test('every four fair hits in a row raise the multiplier, and a lost life ends the streak', () => {
  const table = sitDown({ mode: 'bounty' });
  table.clearWave(100);
  table.clearWave(100);
  expect(table.seen('hit').map(({ points }) => points)).toEqual([700, 700, 700, 700, 1400, 1400]);
  table.until('fault');
  table.clearWave(100);
  expect(table.seen('hit')[6].points).toBe(700);
});

test('a boss who gets away leaves no stars, whatever else was won', () => {
  const table = hunt('bull', ({ kind }) => kind === 'boss');
  table.runTo(Infinity);
  expect(table.result()).toMatchObject({ stars: 0, feats: { boss: false, bonus: true } });
});

describe('townsfolk', () => {
  const withTownsfolk = (seed) => hunt('bull', ({ roles }) => roles.includes('townsfolk'), seed);

  test('cost a life when shot', () => {
    const table = withTownsfolk();
    table.until('start');
    table.press(laneOf(table, 'townsfolk'));
    expect(table.seen('fault')).toMatchObject([{ fault: 'bystander' }]);
  });

  test.each([1, 2, 3, 4, 5, 6])('put their hands up before the wave can end (seed %i)', (seed) => {
    const table = withTownsfolk(seed);
    for (let drawn = 0; drawn < 3; drawn++) {
      const { role, lane, time } = table.until('draw');
      if (role === 'bandit') table.press(lane, time + 100);
    }
    expect(table.seen('end')).toMatchObject([{ perfect: true }]);
  });
});

test('a feinter twitches before the draw, and a shot at the twitch is too soon', () => {
  const table = hunt('ruby', ({ roles }) => roles.every((role) => role === 'feinter') && roles.length > 0);
  const { lane, time } = table.until('feint');
  table.press(lane, time + 440);
  expect(table.seen('fault')).toMatchObject([{ fault: 'tooSoon', lane }]);
});

describe('a stick of dynamite', () => {
  /** The wave has one thrower. The bandits in it are shot. */
  function untilLob(stopAt = 'lob') {
    const table = hunt('gus', ({ roles }) => roles.includes('thrower'));
    const answer = ({ role, lane, time }) => role === 'bandit' && table.send(lane, 8, time + 100);
    const until = (type, fits = () => true) => {
      for (;;) {
        const before = table.events.length;
        table.runTo(table.time);
        const news = table.events.slice(before);
        news.filter((event) => event.type === 'draw').forEach(answer);
        const found = news.find((event) => event.type === type && fits(event));
        if (found) return found;
      }
    };
    return { table, until, ...until(stopAt, ({ role }) => stopAt === 'lob' || role === 'thrower') };
  }

  /** A blast settles 150 ms late, and events are dated by their 8 ms step. */
  function expectBlast(blast, reach, due) {
    expect(blast.reach).toBe(reach);
    expect(Math.abs(blast.time - 150 - due)).toBeLessThan(8);
  }

  test('left alone blows up at the player', () => {
    const { table, until, time } = untilLob();
    expectBlast(until('blast'), 0, time + 1150);
    expect(table.seen('fault')).toMatchObject([{ fault: 'blast' }]);
  });

  test('caught and thrown back fells the thrower, later by as long as it was held', () => {
    const { table, until, lane, time } = untilLob();
    table.send(lane, 8, time + 300);
    table.send(lane, 0, time + 700);
    expectBlast(until('blast'), 1, time + 1150 + 400);
    expect(table.seen('hit')).toContainEqual(expect.objectContaining({ lane, role: 'thrower', reaction: 300 }));
    expect(table.state.lives).toBe(3);
  });

  test('kept blows up in the hand, a second later', () => {
    const { table, until, lane, time } = untilLob();
    table.send(lane, 8, time + 300);
    expectBlast(until('blast'), 0, time + 1150 + 1000);
    expect(table.state.lives).toBe(2);
  });

  test('thrown back too late is still nearer to the player', () => {
    const { table, until, lane, time } = untilLob();
    table.send(lane, 8, time + 1000);
    table.send(lane, 0, time + 1070);
    expect(until('blast').reach).toBeCloseTo(150 / 320, 1);
    expect(table.state.lives).toBe(2);
  });

  test('cannot be caught while it cooks, and trying ends the streak', () => {
    const { table, lane } = untilLob('draw');
    expect(table.state.ledger.streak).toBeGreaterThan(0);
    table.press(lane);
    expect(table.state).toMatchObject({ lives: 3, ledger: { streak: 0 } });
    expect(table.seen('catch')).toEqual([]);
  });

  test('goes out in a pause', () => {
    const { table } = untilLob();
    table.pause();
    expect(entitiesWith(table.state, table.state.Stick)).toEqual([]);
  });
});

describe('a boss', () => {
  function outdraw() {
    const table = hunt('bull', ({ kind }) => kind === 'boss');
    const at = table.until('draw').time + 200;
    table.press(1, at);
    return { table, at };
  }

  test('reels into another lane with each hit, and the fourth frees him', () => {
    const { table, at } = outdraw();
    for (const delay of [200, 400, 600]) table.press(laneOf(table, 'boss'), at + delay);
    const lanes = table.seen('hit').map(({ lane }) => lane);
    expect(lanes.filter((lane, index) => lane !== lanes[index - 1])).toHaveLength(4);
    expect(table.seen('free')).toHaveLength(1);
    table.press(laneOf(table, 'boss'), at + 800);
    expect(table.state).toMatchObject({ bossHealth: 5, lives: 3 });
    expect(table.until('draw').role).toBe('boss');
  });

  test.each([
    [1199, 7],
    [1200, 8],
  ])('is stunned for 1,200: a follow-up after %i, delivered late, leaves %i hits to go', (delay, health) => {
    const { table, at } = outdraw();
    table.press(laneOf(table, 'boss'), at + delay, { late: 100 });
    expect(table.state.bossHealth).toBe(health);
  });

  test('makes a shot at an empty lane cost the streak', () => {
    const { table } = outdraw();
    table.press(1);
    expect(table.state).toMatchObject({ bossHealth: 8, lives: 3, ledger: { streak: 0 } });
  });

  test('takes no harm from a shot before the draw', () => {
    const table = hunt('bull', ({ kind }) => kind === 'boss');
    table.until('start');
    table.press(1);
    expect(table.state).toMatchObject({ bossHealth: 9, lives: 2 });
  });
});

describe('the Gatling gun', () => {
  const gatling = () => hunt('bull', ({ kind }) => kind === 'gatling');

  test('fires on the press and every 70 ms, and each bullet breaks one bottle in its lane', () => {
    const table = gatling();
    const { lane, time } = table.until('toss');
    table.press(lane, time + 3);
    const { Bullet } = table.state;
    table.runTo(time + 100);
    expect(entitiesWith(table.state, Bullet).map((bullet) => Bullet.since[bullet] - time)).toEqual([3, 73]);
    table.release(lane, time + 3 + 4 * 70 + 1);
    table.runTo(time + 600);
    expect(table.state).toMatchObject({ ammunition: 120, bottles: 3 });
  });

  test('held down runs dry and loses the round, but no life', () => {
    const table = gatling();
    table.press(0);
    table.until('end');
    expect(table.seen('bullet')).toHaveLength(125);
    expect(table.state).toMatchObject({ bonusWon: false, lives: 3 });
  });

  test('gives back a lost life when the round is won', () => {
    const table = sitDown({ mode: 'bounty' });
    table.until('fault');
    expect(table.skipTo(({ kind }) => kind === 'gatling').state.lives).toBe(2);
    expect(table.skipTo(({ kind }) => kind === 'wave').state.lives).toBe(3);
  });
});

describe('the safe', () => {
  const safe = () => hunt('slim', ({ kind }) => kind === 'safe');

  test.each([
    [649, 0],
    [650, 1],
  ])('let go %i ms after the guard looks is seen %i times', (delay, times) => {
    const table = safe();
    table.press(0);
    table.release(0, table.until('draw').time + delay, { late: 100 });
    table.runTo(table.time + 200);
    expect(table.seen('caught')).toHaveLength(times);
    expect(table.state.lives).toBe(3);
  });

  test('touched while the guard stares is seen', () => {
    const table = safe();
    const at = table.until('draw').time + 900;
    table.send(2, 0, at + 2);
    table.press(2, at);
    expect(table.seen('caught')).toHaveLength(1);
  });

  test('drains at half the rate at which it fills', () => {
    const table = safe();
    const { time } = table.until('start');
    table.press(1, time);
    table.release(1, time + 440);
    table.runTo(time + 872);
    expect(table.state.holds.Hold.fill[table.state.prop]).toBeCloseTo(0.1);
  });

  test('left alone closes after 24 s', () => {
    const table = safe();
    const { time } = table.until('start');
    expect(table.until('end').time - time).toBe(24_000);
  });
});
