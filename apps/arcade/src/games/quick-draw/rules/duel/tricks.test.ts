import { describe, expect, test } from 'vitest';
import { drive, optionsFor } from '../../testing/driver.ts';
import { quickDraw } from '../../testing/game.ts';
import { TRICKS } from './tricks.ts';

/** A game at the start of its first round, which has this trick. */
function roundOf(trick, players = 2, how = {}) {
  for (let seed = 1; ; seed++) {
    const game = drive({ mode: 'tricks', players: String(players) }, { seed, ...how });
    if (game.state.flow.trick !== trick) continue;
    game.until('start');
    return game;
  }
}

const DELAYS = { countdown: 3000, coin: 1700, noon: 2400 };
const fire = (game, player, at, late = 0) => game.send(0, 8, at, { player, late });
const isTrue = ({ seats }) => seats.length > 0;

function judged(game) {
  game.until('decided');
  return game.status().rounds.at(-1);
}

/** Plays the round to its end. `reactionOf(seat)` counts from the moment at which that seat may fire. */
function answer(game, reactionOf, lateOf = (_seat) => 0) {
  const { rounds } = game.status();
  while (game.status().phase === 'live') {
    const before = game.events.length;
    game.runTo(game.time);
    for (const { seats, time, trick } of game.events.slice(before).filter(({ type }) => type === 'call')) {
      const zero = time + (DELAYS[trick] ?? 0);
      for (const seat of seats) if (reactionOf(seat)) fire(game, seat, zero + reactionOf(seat), lateOf(seat));
    }
  }
  return rounds.at(-1);
}

/** Plays a round for each winner, or a dead heat for null. */
function playRounds(game, winners) {
  for (const winner of winners) {
    game.until('start');
    answer(game, (seat) => (seat === winner ? 200 : 300));
  }
}

describe.each(TRICKS)('%s', (trick) => {
  test('goes to the quickest, each timed from their own screen, though that press arrives late', () => {
    const screenLag = [0, 120, 40];
    const round = answer(
      roundOf(trick, 3, { screenLag }),
      (seat) => screenLag[seat] + [251, 250, 260][seat],
      (seat) => (seat === 1 ? 140 : 0),
    );
    expect(round).toMatchObject({ trick, winner: 1, times: [251, 250, 260] });
  });

  test('ends though only one fires, or nobody', () => {
    expect(answer(roundOf(trick, 6), (seat) => seat === 4 && 500).winner).toBe(4);
    expect(answer(roundOf(trick, 6), () => undefined).winner).toBe(null);
  });

  test('begins again after a pause, with nothing in the sky', () => {
    const game = roundOf(trick);
    const pausedAt = game.until('call').time + 100;
    game.pause(pausedAt);
    expect(game.status()).toMatchObject({ trick, calls: [] });
    expect(answer(game, (seat) => 300 - seat)).toMatchObject({ winner: 1, times: [300, 299] });
    expect(game.seen('call')[1].time - pausedAt).toBeGreaterThanOrEqual(1500);
  });
});

test('a shot at the second bell is a false start, and the third is the signal', () => {
  const game = roundOf('bells', 3);
  const [first, second] = [game.until('call'), game.until('call')];
  fire(game, 0, second.time + 200);
  expect(answer(game, (seat) => 300 + seat)).toMatchObject({ winner: 1, times: { 0: 'falseStart' } });
  expect([first, second, game.seen('call')[2]].map(isTrue)).toEqual([false, false, true]);
});

test('a shot at another’s name is a false start', () => {
  const game = roundOf('names');
  const { seats, time } = game.until('call', isTrue);
  fire(game, 1 - seats[0], time + 200);
  expect(judged(game)).toMatchObject({ winner: seats[0], times: { [1 - seats[0]]: 'falseStart' } });
});

test.each(Object.keys(DELAYS))('%s is lost a millisecond early and won on the dot, and is no reaction', (trick) => {
  const game = roundOf(trick, 3);
  const zero = game.until('call').time + DELAYS[trick];
  [-1, 0, 1].forEach((after, seat) => fire(game, seat, zero + after));
  expect(judged(game)).toMatchObject({ winner: 1, times: ['falseStart', 0, 1] });
  expect(Object.values(game.state.Player.shots).flat()).toEqual([{ outcome: 'tooSoon' }]);
});

test.each([1, 2, 3])('ten level rounds hold every trick, with true calls that look true (seed %i)', (seed) => {
  const game = drive({ mode: 'tricks', players: '6' }, { seed });
  playRounds(game, [0, 1, 2, 3, 4, 0, 1, 2, 3, 4]);
  game.runTo(Infinity);
  const played = game.result().rounds.map(({ trick }) => trick);
  expect(new Set(played.slice(0, 8))).toEqual(new Set(TRICKS));
  played.slice(1).forEach((trick, index) => expect(trick in DELAYS).not.toBe(played[index] in DELAYS));
  expect([game.result().winner, quickDraw.night.places(game.result())]).toEqual([null, [1, 1, 1, 1, 1, 6]]);

  const callsOf = (wanted) => game.seen('call').filter(({ trick }) => trick === wanted);
  for (const call of callsOf('decoys')) expect(isTrue(call)).toBe(call.pictures[0] === 'revolver');
  for (const call of callsOf('twins')) expect(isTrue(call)).toBe(call.pictures[0] === call.pictures[1]);
  const named = callsOf('names').flatMap(({ seats }) => seats);
  expect(new Set(named.slice(0, 6)).size).toBe(6);
});

test('after the tenth round the leader wins, whoever took that round', () => {
  const game = drive({ mode: 'tricks', players: '3' });
  playRounds(game, [2, 2, null, null, null, null, null, null, null, 0]);
  game.runTo(Infinity);
  expect(game.result()).toMatchObject({ winner: 2, wins: [1, 0, 2] });
});

test('a bell can fool a computer, but not in a round that was paused', () => {
  function isFooled(seed, isPaused) {
    const game = drive({ mode: 'tricks', computers: '5', level: 'easy' }, { seed });
    const { time } = game.until('start');
    if (isPaused) game.pause(time + 100);
    const rung = game.until('call').time;
    game.until('call', isTrue);
    return game.seen('falseStart').some((event) => event.time > rung);
  }
  const seeds = [...Array(40).keys()].filter(
    (seed) => drive({ mode: 'tricks' }, { seed }).state.flow.trick === 'bells',
  );
  expect([false, true].map((isPaused) => seeds.some((seed) => isFooled(seed, isPaused)))).toEqual([true, false]);
});

test('a pause in the roll call gives no second try that those who have fired do not get too', () => {
  const game = roundOf('names', 4);
  const first = game.until('call', isTrue);
  fire(game, first.seats[0], first.time + 300);
  game.pause(game.until('call', isTrue).time + 700);
  game.runTo(game.time + 1000);
  const round = answer(game, (seat) => (seat === first.seats[0] ? 200 : 250));
  expect(round.winner).toBe(first.seats[0]);
});

test('one person faces the ladder, with a board of its own, unless computers join', () => {
  const [alone, joined] = ['0', '2'].map((computers) => optionsFor({ mode: 'tricks', computers }));
  expect([alone, joined].map((options) => quickDraw.board(options)?.key)).toEqual(['tricks/gus', undefined]);
  expect([alone, joined].map((options) => quickDraw.seats(options).length)).toEqual([1, 3]);
});

test('a games night has a figure for the one who came last, and none for one who never fired', () => {
  const game = drive({ mode: 'tricks', players: '3' });
  for (const reaction of [200, 210, 220]) {
    fire(game, 1, game.until('start').time + 100);
    answer(game, (seat) => seat === 0 && reaction);
  }
  game.runTo(Infinity);
  const figuresOf = (seat) =>
    Object.fromEntries(quickDraw.night.figures.map((figure) => [figure.id, figure.of(game.result(), seat)]));
  expect(quickDraw.night.places(game.result())).toEqual([1, 2, 2]);
  expect(figuresOf(0)).toMatchObject({ unfooled: 3, falseStarts: undefined });
  expect([figuresOf(1), figuresOf(2)]).toEqual([{ falseStarts: 3 }, {}]);
});
