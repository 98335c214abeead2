import { PAUSE, SHOWN, STALL } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { PRESS } from '../../common/party/party.ts';
import { FULL_PRESS, HAND_OVER, STEP } from '../../contract.ts';
import { completeOptions } from '../../options.ts';
import { bottleAlley } from '../testing/players.ts';
import { jamOf, jugOf } from './gallery.ts';
import { toss } from './toss-targets.ts';

/** A game of people, stepped by hand. Each action arrives `late` ms after its time. */
function begin(players = 2) {
  const simulation = bottleAlley.start(completeOptions(bottleAlley, { players: `${players}`, computers: '0' }), 1);
  const { gallery } = simulation;
  const { state } = gallery;
  const events = [];
  let actions = [];
  const send = (player, type, value, at, late = 0) => actions.push({ player, type, value, at, due: at + late });
  return {
    simulation,
    gallery,
    state,
    send,
    scores: () => state.tallies.map(({ score }) => score),
    told: (type) => events.filter((event) => event.type === type),
    hold(seat, at, lasts = 10, late = 0) {
      send(seat, PRESS, FULL_PRESS, at, late);
      send(seat, PRESS, 0, at + lasts, late);
    },
    runTo(end) {
      for (let time = state.now + STEP; time <= end && !state.isOver; time += STEP) {
        const arrived = actions.filter(({ due }) => due < time);
        actions = actions.filter(({ due }) => due >= time);
        events.push(...simulation.step(arrived, time));
      }
    },
  };
}

/** During the count-in nothing else is tossed. Every sight crosses the middle at 1,400 ms, a quarter of a lap in. */
function withTargetInTheMiddle(kind, scores = [0, 0]) {
  const game = begin(scores.length);
  game.state.round.sights = scores.map(() => ({ start: -4, direction: 1 }));
  for (const [seat, score] of scores.entries()) game.state.tallies[seat].score = score;
  toss(game.gallery, kind, 0, 200, 2000);
  return game;
}

describe('a target', () => {
  test('goes to the bullet that left a millisecond sooner, even if its press arrives 140 ms later', () => {
    const game = withTargetInTheMiddle('bottle');
    game.hold(0, 1401);
    game.hold(1, 1400, 10, 140);
    game.runTo(1800);
    expect(game.scores()).toEqual([0, 10]);
    expect(game.told('beaten')).toMatchObject([{ seat: 0, by: 1 }]);
  });

  test.each([
    [0, 60],
    [1, 110],
    [2, 160],
  ])('pays both in a dead heat, and in round index %i takes whoever was last from 10 to %i', (index, after) => {
    const game = withTargetInTheMiddle('gold', [10, 20]);
    // Later rounds are faster, so the sights start further back.
    const start = -1400 / [350, 300, 260][index];
    Object.assign(game.state.round, { index, sights: [0, 1].map(() => ({ start, direction: 1 })) });
    game.hold(0, 1400);
    game.hold(1, 1400);
    game.runTo(1800);
    expect(game.scores()).toEqual([after, 70]);
  });

  test('is missed by a bullet fired before or after the sight is on it', () => {
    const game = withTargetInTheMiddle('bottle');
    game.hold(0, 1280);
    game.hold(1, 1520);
    game.runTo(1800);
    expect(game.scores()).toEqual([0, 0]);
  });

  test.each([
    [100, 70],
    [20, 0],
  ])('that is a keg takes a score of %i to %i, and stuns for 800 ms', (before, after) => {
    const game = withTargetInTheMiddle('keg', [before]);
    game.hold(0, 1400, 900);
    game.runTo(2600);
    // The bullets at 1,400 and 2,240 ms; those between are never fired.
    expect(game.state.tallies[0]).toMatchObject({ score: after, kegs: 1, shots: 2 });
  });
});

describe('a gun', () => {
  // Each shot adds 190 and the 70 ms to the next take 70 off: 190 + 120 × 16 is the first sum past 2,000.
  test('overheats with the 17th bullet of a burst, and is out for two seconds', () => {
    const game = begin(1);
    game.hold(0, 0, 2000);
    game.runTo(2400);
    expect(game.state.tallies[0]).toMatchObject({ shots: 17, overheats: 1 });
    expect([3119, 3120].map((time) => jamOf(game.gallery, 0, time))).toEqual(['heat', undefined]);
  });

  test('fires no faster for being tapped', () => {
    const game = begin(1);
    for (let at = 0; at < 700; at += 20) game.hold(0, at);
    game.runTo(1000);
    // At most one bullet in 70 ms, and at least one for every fourth tap.
    expect(game.state.tallies[0].shots).toBeOneOf([9, 10]);
  });

  test('is let go when its seat is handed over', () => {
    const game = begin(1);
    game.send(0, PRESS, FULL_PRESS, 0);
    game.send(0, HAND_OVER, 1, 100);
    game.runTo(1000);
    expect(game.state.tallies[0].shots).toBe(2);
  });
});

describe('a showdown', () => {
  test('goes to the first bullet after the toss, and never to one who fired before it', () => {
    const game = begin(3);
    const { jugAt } = game.state;
    game.hold(0, jugAt - 1, 600);
    game.hold(1, jugAt + 262);
    game.hold(2, jugAt + 250);
    game.runTo(jugAt + 1000);
    expect(game.scores()).toEqual([0, 0, 50]);
    expect(game.state.tallies[2].quickest).toBe(250);
    expect(game.told('jam')).toMatchObject([{ seat: 0, cause: 'early' }]);
    expect(game.told('beaten')).toMatchObject([{ seat: 1, by: 12 }]);
  });

  test.each([-100, 100])('waits afresh after a pause at %i ms from the toss', (offset) => {
    const game = begin();
    const pausedAt = game.state.jugAt + offset;
    game.send(0, PAUSE, 0, pausedAt);
    game.runTo(pausedAt + 600);
    expect(jugOf(game.gallery)).toBeUndefined();
    game.hold(1, game.state.jugAt + 300);
    game.runTo(game.state.jugAt + 1000);
    expect(game.scores()).toEqual([0, 50]);
  });

  test('is not taken from a bullet in flight by a pause', () => {
    const game = begin();
    const { jugAt } = game.state;
    game.hold(1, jugAt + 200);
    game.send(0, PAUSE, 0, jugAt + 250);
    game.runTo(jugAt + 1000);
    expect(game.scores()).toEqual([0, 50]);
  });
});

test('a game ends within its longest time, however often it is paused', () => {
  const game = begin();
  for (let at = 0; at < 60_000; at += 500) game.send(0, PAUSE, 0, at);
  game.runTo(58_000);
  expect(game.simulation.result().rows.map(({ place }) => place)).toEqual([1, 1]);
});

test.each([
  [5, FULL_PRESS],
  [PRESS, FULL_PRESS + 1],
  [SHOWN, 1],
])('the audit names only the seat that sent type %i with value %i', (type, value) => {
  const game = begin();
  game.hold(0, 0);
  for (const usual of [PAUSE, STALL, HAND_OVER]) game.send(0, usual, 1, 20);
  game.send(1, type, value, 0);
  game.runTo(80);
  const finding = { id: 'audit', values: { seat: 2 } };
  const findings = [undefined, 0, 1].map((seat) => bottleAlley.audit(game.simulation, seat));
  expect(findings).toEqual([finding, undefined, finding]);
});
