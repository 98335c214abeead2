import { localDate } from '@sundown/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bytesOf } from '../../testing/runs.ts';
import { newStorage, openTab } from '../testing/browser.ts';

let tab;
beforeEach(async () => {
  newStorage();
  tab = await openTab();
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

function be(zone, instant) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(instant));
}

/** Starts today's round, and returns the way to finish it. */
function start(game = tab.DAILY_GAMES[0]) {
  const daily = localDate(Date.now());
  const firstTry = tab.updateProfile((draft) => tab.claimFirstTry(draft, game, daily, 100));
  return (score = 10) => tab.finish(score, { id: game.id, daily, firstTry, ranked: false });
}
const playAll = () => tab.DAILY_GAMES.map((game) => start(game)());
const streak = () => tab.dailyStreak(tab.profile.value, Date.now());
const scoreOn = (date, game) => tab.profile.value.days[date].tries[game.id].score;
const paidDays = () => Object.keys(tab.profile.value.days).filter((date) => tab.profile.value.days[date].paid);

test('a date gives the same round anywhere, and the next date another', () => {
  for (const game of tab.DAILY_GAMES) {
    be('Pacific/Auckland', '2026-03-09T12:00Z');
    const round = tab.dailyRound(game, localDate(Date.now()));
    be('Pacific/Honolulu', '2026-03-11T09:00Z');
    expect(tab.dailyRound(game, localDate(Date.now()))).toEqual(round);
    expect(tab.dailyRound(game, '2026-03-11').seed).not.toBe(round.seed);
    for (let day = 10; day < 28; day++)
      expect(game.board(tab.dailyRound(game, `2026-03-${day}`).options)).toBeDefined();
  }
});

test('only the first try counts, even one that was given up', () => {
  be('UTC', '2026-03-10T12:00Z');
  const [first, second] = tab.DAILY_GAMES;
  start(first)(100);
  start(first)(900);
  start(second);
  start(second)(900);
  expect([scoreOn('2026-03-10', first), scoreOn('2026-03-10', second)]).toEqual([100, undefined]);
});

test('the first try is the earlier one of two devices, which can also share a day’s rounds', () => {
  const [first, ...others] = tab.DAILY_GAMES;
  be('UTC', '2026-03-10T12:00Z');
  start(first)(100);
  const file = bytesOf(tab.exportProfile());
  tab.eraseProfile();
  be('UTC', '2026-03-10T13:00Z');
  start(first);
  for (const game of others) start(game)();
  expect(paidDays()).toEqual([]);
  tab.importProfile(file);
  expect([scoreOn('2026-03-10', first), paidDays()]).toEqual([100, ['2026-03-10']]);
});

test('rounds that were only begun earn no reward until they are finished', () => {
  be('UTC', '2026-03-10T12:00Z');
  for (const game of tab.DAILY_GAMES) start(game);
  start()();
  expect(paidDays()).toEqual([]);
  playAll();
  expect(paidDays()).toEqual(['2026-03-10']);
});

test('a day played on a wrong clock spoils no later streak and no later date', () => {
  for (const date of ['2036-01-01', '2026-03-10', '2026-03-11']) {
    be('UTC', `${date}T12:00Z`);
    start()();
  }
  expect(streak()).toBe(2);
  expect(tab.profile.value.history.at(-1).date).toBe(Date.parse('2026-03-11T12:00Z'));
});

test('a round begun on a clock that is a year ahead erases no score, and gives no second first try', () => {
  const [game] = tab.DAILY_GAMES;
  be('UTC', '2026-03-10T12:00Z');
  start()(100);
  be('UTC', '2027-03-10T12:00Z');
  start();
  be('UTC', '2026-03-10T13:00Z');
  start()(900);
  expect(scoreOn('2026-03-10', game)).toBe(100);
});

test('after thirty more days of play a day keeps its reward but not its scores', () => {
  for (let day = 0; day <= 31; day++) {
    be('UTC', Date.parse('2026-03-10T12:00Z') + day * 86_400_000);
    playAll();
  }
  expect(tab.profile.value.days['2026-03-10']).toEqual({ tries: {}, zone: 0, paid: true });
  expect(scoreOn('2026-03-11', tab.DAILY_GAMES[0])).toBe(10);
});

test('the reward comes with the last round, once', () => {
  be('UTC', '2026-03-10T12:00Z');
  const coins = ({ coins: all, badges }) => all - 25 * badges.length;
  const plain = tab.DAILY_GAMES.map(() => 15);
  expect(playAll().map(coins)).toEqual(plain.with(-1, 115));
  expect(playAll().map(coins)).toEqual(plain);
});

test('a round begun at 23:59 counts for that date', () => {
  be('Europe/Berlin', '2026-03-10T22:59Z');
  const finish = start();
  be('Europe/Berlin', '2026-03-10T23:01Z');
  finish(77);
  expect(Object.keys(tab.profile.value.days)).toEqual(['2026-03-10']);
  expect(scoreOn('2026-03-10', tab.DAILY_GAMES[0])).toBe(77);
});

test('a streak lasts through the next day, and no longer', () => {
  for (const day of [10, 11, 12]) {
    be('UTC', `2026-03-${day}T12:00Z`);
    start()();
  }
  be('UTC', '2026-03-13T23:59Z');
  expect(streak()).toBe(3);
  be('UTC', '2026-03-14T00:00Z');
  expect(streak()).toBe(0);
  start()();
  expect(streak()).toBe(1);
});

test('flying from Auckland to Honolulu pays no date twice and keeps the streak', () => {
  be('Pacific/Auckland', '2026-03-09T00:00Z');
  playAll();
  be('Pacific/Auckland', '2026-03-09T19:00Z');
  playAll();
  be('Pacific/Honolulu', '2026-03-10T05:00Z');
  playAll();
  expect(paidDays()).toEqual(['2026-03-09', '2026-03-10']);
  expect(streak()).toBe(2);
});

test('flying from Honolulu to Auckland skips a date and keeps the streak', () => {
  be('Pacific/Honolulu', '2026-03-10T08:00Z');
  start()();
  be('Pacific/Auckland', '2026-03-10T19:00Z');
  expect(streak()).toBe(1);
  start()();
  expect(Object.keys(tab.profile.value.days)).toEqual(['2026-03-09', '2026-03-11']);
  expect(streak()).toBe(2);
});
