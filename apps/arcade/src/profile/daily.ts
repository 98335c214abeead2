import { localDate } from '@sundown/core';
import { GAMES } from '../games/catalogue.ts';
import type { Game } from '../games/game.ts';
import { completeOptions } from '../games/options.ts';
import { checksum } from '../runs/checksum.ts';
import type { Profile } from './schema.ts';

const DAY = 86_400_000;
/** Moving this many hours east can skip a date on the calendar. */
const DATE_LINE_HOURS = 12;

const dayNumber = (date: string) => Date.parse(date) / DAY;
const zoneAt = (now: number) => -new Date(now).getTimezoneOffset() / 60;

/** A game's round for a date, the same for everyone. */
export function dailyRound(game: Game, date: string) {
  const { dailies = [{}] } = game;
  return {
    options: completeOptions(game, dailies[dayNumber(date) % dailies.length]),
    seed: checksum(`${date} ${game.id}`),
  };
}

/** Uses up the first try, so that starting again can't improve it. False if it was already used. */
export function claimFirstTry(draft: Profile, game: Game, date: string): boolean {
  const { scores } = (draft.days[date] ??= { scores: {}, paid: false });
  if (game.id in scores) return false;
  scores[game.id] = null;
  return true;
}

/** `date` is the one on which the round began. Give a `score` only for a first try. */
export function finishDailyRound(draft: Profile, game: Game, date: string, score: number | undefined, now: number) {
  claimFirstTry(draft, game, date);
  const day = draft.days[date];
  day.scores[game.id] ??= score ?? null;
  day.zone ??= zoneAt(now);
  day.paid ||= GAMES.every(({ id }) => id in day.scores);
}

/** Days in a row with a finished round. It lasts through today, and a date lost to travel does not break it. */
export function dailyStreak({ days }: Profile, now: number): number {
  const played = Object.entries(days)
    .flatMap(([date, { zone }]) => (zone === undefined ? [] : { day: dayNumber(date), zone }))
    .sort((a, b) => b.day - a.day);
  let later = { day: dayNumber(localDate(now)), zone: zoneAt(now) };
  let streak = 0;
  for (const earlier of played) {
    const allowed = later.zone - earlier.zone >= DATE_LINE_HOURS ? 2 : 1;
    if (!(later.day - earlier.day <= allowed)) break;
    streak++;
    later = earlier;
  }
  return streak;
}
