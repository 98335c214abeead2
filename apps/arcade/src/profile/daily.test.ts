import { localDate } from '@sundown/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newStorage, openTab } from './testing/browser.ts';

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
function start(game = tab.GAMES[0]) {
  const daily = localDate(Date.now());
  const firstTry = tab.updateProfile((draft) => tab.claimFirstTry(draft, game, daily));
  return (score = 10) => tab.finish(score, { id: game.id, daily, firstTry, ranked: false });
}
const playAll = () => tab.GAMES.map((game) => start(game)());
const streak = () => tab.dailyStreak(tab.profile.value, Date.now());
const paidDays = () => Object.keys(tab.profile.value.days).filter((date) => tab.profile.value.days[date].paid);

test('a date gives the same round anywhere, and the next date another', () => {
  for (const game of tab.GAMES) {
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
  const [first, second] = tab.GAMES;
  start(first)(100);
  start(first)(900);
  start(second);
  start(second)(900);
  expect(tab.profile.value.days['2026-03-10'].scores).toEqual({ [first.id]: 100, [second.id]: null });
});

test('the reward comes with the last round, once', () => {
  be('UTC', '2026-03-10T12:00Z');
  const coins = ({ coins: all, badges }) => all - 25 * badges.length;
  expect(playAll().map(coins)).toEqual([15, 15, 115]);
  expect(playAll().map(coins)).toEqual([15, 15, 15]);
});

test('a round begun at 23:59 counts for that date', () => {
  be('Europe/Berlin', '2026-03-10T22:59Z');
  const finish = start();
  be('Europe/Berlin', '2026-03-10T23:01Z');
  finish(77);
  expect(Object.keys(tab.profile.value.days)).toEqual(['2026-03-10']);
  expect(tab.profile.value.days['2026-03-10'].scores[tab.GAMES[0].id]).toBe(77);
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
