import { localDate } from '@sundown/core';
import type { Game } from '../../games/game.ts';
import { DAILY_GAMES, dayNumber } from '../../runs/daily-rounds.ts';
import { KEPT, type Day, type Profile } from './schema.ts';

/** Moving this many hours east can skip a date on the calendar. */
const DATE_LINE_HOURS = 12;
/** No journey west turns the calendar back by more days. A date further ahead was played on a wrong clock. */
const MOST_DAYS_AHEAD = 2;

const zoneAt = (now: number) => 0 - new Date(now).getTimezoneOffset() / 60;

export const isDayComplete = (tries: Day['tries']) => DAILY_GAMES.every(({ id }) => tries[id]?.finished);

/** Uses up the first try, so that starting again can't improve it. False if it was already used. */
export function claimFirstTry(draft: Profile, game: Game, date: string, speed: number): boolean {
  // Counted in days played and not by the calendar, so that a wrong clock can't age them all at once.
  const earlier = Object.keys(draft.days).filter((other) => other < date);
  for (const old of earlier.sort().slice(0, -KEPT.dailyScores)) draft.days[old].tries = {};
  const { tries } = (draft.days[date] ??= { tries: {}, paid: false });
  if (game.id in tries) return false;
  tries[game.id] = { began: Date.now(), speed, finished: false };
  return true;
}

/** `date` is the one on which the round began. Give a `score` only for a first try. */
export function finishDailyRound(draft: Profile, game: Game, date: string, speed: number, score: number | undefined) {
  claimFirstTry(draft, game, date, speed);
  const day = draft.days[date];
  day.tries[game.id].score ??= score;
  day.tries[game.id].finished = true;
  day.zone ??= zoneAt(Date.now());
  day.paid ||= isDayComplete(day.tries);
}

/** Days in a row with a finished round. It lasts through today, and a date lost to travel does not break it. */
export function dailyStreak({ days }: Profile, now: number): number {
  const today = dayNumber(localDate(now));
  const played = Object.entries(days)
    .flatMap(([date, { zone }]) => (zone === undefined ? [] : { day: dayNumber(date), zone }))
    .filter(({ day }) => day <= today + MOST_DAYS_AHEAD)
    .sort((a, b) => b.day - a.day);
  let later = { day: today, zone: zoneAt(now) };
  let streak = 0;
  for (const earlier of played) {
    const allowed = later.zone - earlier.zone >= DATE_LINE_HOURS ? 2 : 1;
    if (later.day - earlier.day > allowed) break;
    streak++;
    later = earlier;
  }
  return streak;
}
