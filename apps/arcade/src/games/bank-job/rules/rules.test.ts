import { PAUSE } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { playLive, RATES, replayAt } from '../../../testing/play.ts';
import { holder, idler, playParty } from '../../../testing/party.ts';
import { someSeats } from '../../../testing/seats.ts';
import { PRESS } from '../../common/party/party.ts';
import { FULL_PRESS, HAND_OVER, STEP } from '../../contract.ts';
import { completeOptions } from '../../options.ts';
import { game, robber } from '../testing/players.ts';
import { beginNextPhase, createGuard } from './guard.ts';
import { COUNT_IN, GUARD, HANDS_UP, LONGEST, RESUME, SAFE, TRAILING, TUMBLER } from './tuning.ts';

const SEED = 3;
const OPTIONS = completeOptions(game, {});

/** All that the guard does on a seed, as `{ phase, since, until }`. */
function watchOf(seed) {
  const guard = createGuard(seed);
  const phases = [];
  for (; guard.since < LONGEST; beginNextPhase(guard)) phases.push({ ...guard });
  return phases;
}

const WATCH = watchOf(SEED);
const TURNS = WATCH.filter(({ phase }) => phase === 'turn');
const down = (at, player = 0) => ({ at, player, type: PRESS, value: FULL_PRESS });
const up = (at, player = 0) => ({ at, player, type: PRESS, value: 0 });

/** Each action arrives `late` ms after it was made. */
function play(actions, { people = 1, late = 0, until = Infinity, seed = SEED } = {}) {
  const seats = someSeats(people);
  const simulation = game.start(OPTIONS, seed, { seats });
  const events = [];
  let time = 0;
  while (!simulation.result() && time < until) {
    const due = actions.filter(({ at }) => at + late >= time && at + late < time + STEP);
    events.push(...simulation.step(due, (time += STEP)));
  }
  return { ...simulation, events, time, rows: simulation.result()?.rows };
}

describe('cracking', () => {
  const [doze, stir] = WATCH;

  test('counts each millisecond of a doze once, of a stir twice, and of the count-in not at all', () => {
    const [row] = play([down(1000), up(stir.since + 301)]).rows;
    expect(row).toMatchObject({ work: doze.until - COUNT_IN + 2 * 301, daring: 301, caught: 0, time: 0 });
  });

  test('is faster by half for a robber a tumbler behind', () => {
    const dozes = WATCH.filter(({ phase }) => phase === 'doze');
    const leader = dozes.slice(0, 6).flatMap(({ since, until }) => [down(since), up(until)]);
    const { rows } = play([...leader, down(dozes[6].since, 1), up(dozes[6].since + 400, 1)], { people: 2 });
    expect(rows[0].work).toBeGreaterThan(TUMBLER + 600);
    expect(rows[1].work).toBe(600);
  });

  test('opens the safe at its own millisecond, and robbers who do alike share the win', () => {
    const safeSpans = WATCH.filter(({ phase }) => phase === 'doze' || phase === 'stir');
    let left = SAFE;
    const last = safeSpans.find(
      ({ phase, since, until }) => (left -= (until - since) * (phase === 'stir' ? 2 : 1)) <= 0,
    );
    const time = Math.ceil(last.until + left / (last.phase === 'stir' ? 2 : 1)) - COUNT_IN;
    const presses = [0, 2].flatMap((seat) =>
      safeSpans.flatMap(({ since, until }) => [down(since, seat), up(until, seat)]),
    );
    const { rows } = play(presses, { people: 3 });
    expect(rows.map((row) => [row.place, row.time, row.tumblers])).toEqual([
      [1, time, 5],
      [3, 0, 0],
      [1, time, 5],
    ]);
  });
});

describe('the guard', () => {
  const [turn] = TURNS;

  test.each([0, 100, 140])('catches to the millisecond, with presses %i ms late', (late) => {
    const [justInTime, tooLate] = [0, 1].map(
      (extra) => play([down(turn.since), up(turn.until + extra)], { late }).rows[0],
    );
    expect(justInTime).toMatchObject({ caught: 0, closeCalls: 1, work: 2 * (turn.until - turn.since) });
    expect(tooLate).toMatchObject({ caught: 1, closeCalls: 0, work: 0 });
  });

  test('takes one tumbler for a look, however often the button is pressed, and hands stay up after it', () => {
    const look = WATCH[WATCH.indexOf(TURNS[3]) + 1];
    const dozes = WATCH.filter(({ phase, until }) => phase === 'doze' && until < look.since);
    const careful = dozes.flatMap(({ since, until }) => [down(since), up(until)]);
    const earned = dozes.reduce((sum, { since, until }) => sum + until - since, 0);
    const rash = [down(look.since + 10), up(look.since + 50), down(look.since + 90), up(look.until + HANDS_UP + 25)];
    expect(play([...careful, ...rash]).rows[0]).toMatchObject({ caught: 1, work: earned - TUMBLER + 25 });
  });

  test('sees a robber who is a tumbler behind later than the leader', () => {
    const { since, until } = TURNS[3];
    const dozes = WATCH.filter((each) => each.phase === 'doze' && each.until < since);
    const lead = dozes.flatMap((each) => [down(each.since), up(each.until)]);
    const holds = [1, TRAILING.grace, TRAILING.grace + 1].flatMap((extra, seat) => [
      down(until - 1, seat),
      up(until + extra, seat),
    ]);
    expect(play([...lead, ...holds], { people: 3 }).rows.map(({ caught }) => caught)).toEqual([1, 0, 1]);
  });

  test('never catches in a feint, never turns without a stir, and never feints five times running', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const watch = watchOf(seed);
      expect(watch.map(({ phase }) => phase[0]).join('')).toMatch(/^((ds){1,5}tl)+(ds){0,5}[dt]?$/);
      const throughFeints = watch.flatMap(({ phase, since, previous }) => {
        if (phase === 'turn') return up(since);
        return phase === 'doze' && previous !== 'stir' ? down(since) : [];
      });
      expect(play(throughFeints, { seed }).rows[0].caught).toBe(0);
    }
  });

  test('never catches a robber who lets go within 800 ms of the stir', () => {
    expect(GUARD.stir[0] + GUARD.turn[0]).toBeGreaterThan(800);
    for (let seed = 1; seed <= 5; seed++) expect(playParty(game, [robber(600, 0)], seed).result.rows[0].caught).toBe(0);
  });
});

describe('a pause', () => {
  const pause = (at) => [{ at, player: 0, type: PAUSE, value: 0 }, up(at)];
  const at = COUNT_IN + 400;

  test.each([0, 300, RESUME.time - 1])('changes nothing for a robber who presses again after %i ms', (delay) => {
    const end = TURNS[0].since + 100;
    const paused = play([down(COUNT_IN), ...pause(at), down(at + delay), up(end + RESUME.time)]);
    expect(paused.rows).toEqual(play([down(COUNT_IN), up(end)]).rows);
  });

  test('can not draw the game out past its longest', () => {
    const pauses = Array.from({ length: 60 }, (_, index) => [down(at + index * 900), ...pause(at + index * 900 + 50)]);
    const { time } = play(pauses.flat());
    expect(time).toBeLessThanOrEqual(LONGEST);
    expect(LONGEST).toBeLessThan(60_000);
  });
});

test('a computer that takes a seat over plays it, and leaves its button up', () => {
  const handOver = (time, value) => ({ at: time, player: 0, type: HAND_OVER, value });
  const [row] = play([handOver(0, 1), handOver(COUNT_IN + 900, 0)]).rows;
  expect(row.work).toBeGreaterThan(400);
  expect(row.work).toBeLessThan(900);
  expect(row.caught).toBe(0);
});

test('dawn ends a game that nobody can win, and the furthest safe is first', () => {
  const { rows } = playParty(game, [idler, holder], SEED).result;
  expect(rows.map(({ place, time }) => [place, time])).toEqual([
    [2, 0],
    [1, 0],
  ]);
});

test('the order of the seats changes nothing', () => {
  const { actions, result } = playParty(game, [robber(250), robber(300), robber(400)], SEED);
  const reversed = actions.map((action) => ({ ...action, player: 2 - action.player }));
  expect(play(reversed, { people: 3 }).rows).toEqual(result.rows.toReversed());
});

test('the same presses give the same game at any frame rate, on time or 100 ms late', () => {
  const live = (screen) => {
    const presses = WATCH.flatMap(({ phase, since }) =>
      phase === 'doze' ? down(since + 260) : phase === 'turn' ? up(since + 310) : [],
    );
    const player = ({ send, now }) => presses.splice(0).forEach(({ at, ...command }) => send(command, now + at));
    return playLive(game, OPTIONS, SEED, { ...screen, player });
  };
  const { result, actions } = live({});
  expect(result.rows[0].work).toBeGreaterThan(TUMBLER);
  for (const hz of RATES) {
    expect(live({ hz }).result).toEqual(result);
    expect(live({ hz, late: 100 }).result).toEqual(result);
    expect(replayAt(game, OPTIONS, SEED, actions, { hz, jitter: true }).result).toEqual(result);
  }
});

test('the audit names only a seat that sent what no button can', () => {
  const simulation = play([down(10), { ...down(20, 1), type: 4 }], { people: 2, until: 100 });
  const finding = { id: 'audit', values: { seat: 2 } };
  expect([undefined, 0, 1].map((seat) => game.audit(simulation, seat))).toEqual([finding, undefined, finding]);
});
