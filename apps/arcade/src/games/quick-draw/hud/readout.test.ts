import { describe, expect, test } from 'vitest';
import { drive, duel, hunt } from '../testing/driver.ts';
import { advanceFloaters } from './floaters.ts';
import { readoutOf } from './readout.ts';

const read = ({ state }, speed = 100) => readoutOf(state, { speed, you: 0, nameOf: (seat) => `Seat ${seat}` });

describe('a round without a winner', () => {
  /** Each seat presses so long after the signal. Below 0 that is a false start, and null is no press. */
  test.each([
    [[250, 250], 'Dead heat!'],
    [[null, null], 'Nobody fired'],
    [[-50, -50], 'No fair shot'],
    [[-50, null, null], 'No fair shot'],
    [[2300, null], 'Too slow!'],
  ])('with presses at %j says: %s', (presses, title) => {
    const game = duel(presses.length, { screenLag: 100 });
    const shownAt = game.until('signal').time + 100;
    presses.forEach((after, player) => after === null || game.send(0, 8, shownAt + after, { player }));
    game.until('decided');
    game.runTo(game.time + 400);
    expect(read(game).banner.title).toBe(title);
  });

  test('is counted, as the results count it', () => {
    const game = duel(2);
    game.until('gather');
    expect(read(game).banner.title).toBe('Round 2');
  });
});

describe('on the ladder, the banner says why a round', () => {
  test('won by the rival’s false start scores nothing', () => {
    const games = Array.from({ length: 60 }, (_, seed) => duel(1, { seed }));
    const game = games.find((candidate) => candidate.until('decided').winner === 0);
    expect(read(game).banner).toMatchObject({ title: 'You win', note: 'No shot, so no points' });
  });

  test('that was paused scores 100', () => {
    const game = duel(1);
    game.pause(game.until('signal').time + 100);
    game.press(0, game.until('signal').time + 100);
    game.until('decided');
    expect(read(game).banner.note).toMatch(/^Paused after DRAW!.*100/);
  });

  test('that was paused twice is lost', () => {
    const game = duel(1);
    for (let pauses = 0; pauses < 2; pauses++) game.pause(game.until('signal').time + 100);
    game.until('decided');
    expect(read(game).banner.note).toMatch(/^Paused twice/);
  });
});

describe('at half speed, times are real:', () => {
  test('the window, the last reaction and the words over a bandit', () => {
    const game = drive();
    game.until('gather');
    expect(read(game, 50).banner.line).toBe('They fire 4000 ms after they draw');
    game.clearWave(95);
    expect(read(game, 50).reaction).toBe(190);
    expect(advanceFloaters([], game.seen('hit'), 0, 50)[0].note).toBe('190 ms');
  });

  test('the player’s and the rival’s alike', () => {
    const game = duel(1);
    game.press(0, game.until('signal').time + 200);
    const { reaction } = game.until('fire');
    expect(read(game, 50).duellists.map(({ time }) => time)).toEqual([400, 2 * reaction]);
  });

  test('the seconds left at the safe', () => {
    const game = hunt('slim', 'safe');
    game.until('start');
    expect(read(game, 50).street.meters[1]).toMatchObject({ title: 'Time', value: '48 s' });
  });
});

test('the words over a bandit say why a quick shot after a pause scores 100', () => {
  const game = drive();
  const { lane, time } = game.until('draw');
  game.pause(time + 50);
  game.clearWave(200);
  const floater = advanceFloaters([], game.seen('hit'), 0, 100).find((words) => words.lane === lane);
  expect(floater).toMatchObject({ text: '+100', note: '200 ms, paused' });
});

test('each bar of the Gatling round shows the figure beside it', () => {
  const game = hunt('bull', 'gatling');
  const { lane, time } = game.until('toss');
  game.press(lane, time);
  game.release(lane, time + 4 * 70 + 1);
  game.runTo(time + 600);
  expect(read(game).street.meters).toEqual([
    { title: 'Bottles', value: '3 / 27', fill: 3 / 27 },
    { title: 'Rounds', value: '120', fill: 120 / 125 },
  ]);
});

test('a guard who has caught the player is not shown dozing', () => {
  const game = hunt('slim', 'safe');
  game.press(0);
  game.until('caught');
  expect(read(game).street.lanes[2].label).toBe('Guard 3, looking');
});
