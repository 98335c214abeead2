import { describe, expect, test } from 'vitest';
import { sitDown } from '../testing/table.ts';
import { advanceFloaters } from './floaters.ts';
import { readoutOf } from './readout.ts';

const read = ({ state }, speed = 100) => readoutOf(state, speed);
const duel = (players, how?) => sitDown({ mode: 'duel', players: String(players) }, how);
const hunt = (poster, wanted) => sitDown({ mode: 'bounty', poster }).skipTo(({ kind }) => kind === wanted);

describe('a round without a winner', () => {
  /** Each seat presses so long after the signal. Below 0 that is a false start, and null is no press. */
  test.each([
    [[250, 250], 'Dead heat!'],
    [[null, null], 'Nobody fired'],
    [[-50, -50], 'No fair shot'],
    [[-50, null, null], 'No fair shot'],
    [[2300, null], 'Too slow!'],
  ])('with presses at %j says: %s', (presses, title) => {
    const table = duel(presses.length, { screenLag: 100 });
    const shownAt = table.until('signal').time + 100;
    presses.forEach((after, player) => after === null || table.send(0, 8, shownAt + after, { player }));
    table.until('decided');
    table.runTo(table.time + 400);
    expect(read(table).banner.title).toBe(title);
  });

  test('is counted, as the results count it', () => {
    const table = duel(2);
    table.until('gather');
    expect(read(table).banner.title).toBe('Round 2');
  });
});

describe('on the ladder, the banner says why a round', () => {
  test('won by the rival’s false start scores nothing', () => {
    const tables = Array.from({ length: 60 }, (_, seed) => duel(1, { seed }));
    const table = tables.find((candidate) => candidate.until('decided').winner === 0);
    expect(read(table).banner).toMatchObject({ title: 'You win', note: 'No shot, so no points' });
  });

  test('that was paused scores 100', () => {
    const table = duel(1);
    table.pause(table.until('signal').time + 100);
    table.press(0, table.until('signal').time + 100);
    table.until('decided');
    expect(read(table).banner.note).toMatch(/^Paused after DRAW!.*100/);
  });

  test('that was paused twice is lost', () => {
    const table = duel(1);
    for (let pauses = 0; pauses < 2; pauses++) table.pause(table.until('signal').time + 100);
    table.until('decided');
    expect(read(table).banner.note).toMatch(/^Paused twice/);
  });
});

describe('at half speed, times are real:', () => {
  test('the window, the last reaction and the words over a bandit', () => {
    const table = sitDown();
    table.until('gather');
    expect(read(table, 50).banner.line).toBe('They fire 4000 ms after they draw');
    table.clearWave(95);
    expect(read(table, 50).reaction).toBe(190);
    expect(advanceFloaters([], table.seen('hit'), 0, 50)[0].note).toBe('190 ms');
  });

  test('the player’s and the rival’s alike', () => {
    const table = duel(1);
    table.press(0, table.until('signal').time + 200);
    const { reaction } = table.until('fire');
    expect(read(table, 50).seats.map(({ time }) => time)).toEqual([400, 2 * reaction]);
  });

  test('the seconds left at the safe', () => {
    const table = hunt('slim', 'safe');
    table.until('start');
    expect(read(table, 50).street.meters[1]).toMatchObject({ title: 'Time', value: '48 s' });
  });
});

test('the words over a bandit say why a quick shot after a pause scores 100', () => {
  const table = sitDown();
  const { lane, time } = table.until('draw');
  table.pause(time + 50);
  table.clearWave(200);
  const floater = advanceFloaters([], table.seen('hit'), 0, 100).find((words) => words.lane === lane);
  expect(floater).toMatchObject({ text: '+100', note: '200 ms, paused' });
});

test('each bar of the Gatling round shows the figure beside it', () => {
  const table = hunt('bull', 'gatling');
  const { lane, time } = table.until('toss');
  table.press(lane, time);
  table.release(lane, time + 4 * 70 + 1);
  table.runTo(time + 600);
  expect(read(table).street.meters).toEqual([
    { title: 'Bottles', value: '3 / 27', fill: 3 / 27 },
    { title: 'Rounds', value: '120', fill: 120 / 125 },
  ]);
});

test('a guard who has caught the player is not shown dozing', () => {
  const table = hunt('slim', 'safe');
  table.press(0);
  table.until('caught');
  expect(read(table).street.lanes[2].label).toBe('Guard 3, looking');
});
