// The daily challenge among friends. A date is the player's own, and the round's seed says which one a run is of.
import {
  BOARD_LIMITS,
  CalendarDate,
  dailyRound,
  datesOfWeek,
  findGame,
  weekOf,
  type DailyTable,
} from '@sundown/arcade/headless';
import * as v from 'valibot';
import { signed } from '../database/boards.ts';
import { Refused } from '../http/refusal.ts';
import { ownGroup } from './groups.ts';
import type { Handlers } from './handler.ts';
import { receiveRun } from './runs.ts';

const HOUR = 3_600_000;
/** Hours from a date's start in UTC: it begins in Kiribati, and ends west of Samoa. */
const [BEGINS, ENDS] = [-14, 24 + 12];

function refuseOutOfDate(date: string, now: number) {
  if (!v.is(CalendarDate, date)) throw new Refused('malformed', { message: 'A date is written as 2026-03-10.' });
  const hours = (now - Date.parse(date)) / HOUR;
  if (hours < BEGINS || hours >= ENDS + 24 * BOARD_LIMITS.lateDays) throw new Refused('wrongDate');
}

interface Try {
  playerId: number;
  date: string;
  game: string;
  score: number;
}

/** Scores of different games can't be added, so the table counts whom each try beat. */
function tableOf(members: readonly { id: number; name: string }[], tries: readonly Try[]): DailyTable['rows'] {
  function placed({ date, game: id, score }: Try) {
    const game = findGame(id)!;
    const measure = game.board(dailyRound(game, date).options)!;
    const round = tries.filter((other) => other.date === date && other.game === id);
    const gaps = round.map((other) => signed(measure, other.score - score));
    const [ahead, behind] = [gaps.filter((gap) => gap < 0), gaps.filter((gap) => gap > 0)];
    return { date, game: id, score, place: 1 + ahead.length, points: 1 + behind.length };
  }
  const rows = members.map(({ id, name }) => {
    const own = tries.filter(({ playerId }) => playerId === id).map(placed);
    return { player: `${id}`, name, points: own.reduce((sum, { points }) => sum + points, 0), tries: own };
  });
  return rows
    .map((row) => ({ rank: 1 + rows.filter(({ points }) => points > row.points).length, ...row }))
    .sort((a, b) => a.rank - b.rank);
}

export const daily = {
  async sendDailyTry(asked) {
    const { params, pool, player, write, now } = asked;
    const { date } = params;
    refuseOutOfDate(date, now());
    const { game, score } = await receiveRun(asked, (body) => pool.check('daily', { body, date }));
    const round = { playerId: player.id, day: date, game };
    await write(async (db) => {
      const first = await db
        .selectFrom('firstTries')
        .select('score')
        .where((where) => where.and(round))
        .executeTakeFirst();
      if (first && first.score !== score) throw new Refused('notFirstTry');
      if (!first)
        await db
          .insertInto('firstTries')
          .values({ ...round, score, sentAt: now() })
          .execute();
    });
    return { date, game, score };
  },

  getDailyTable: ({ params, query, player, read, now }) =>
    read(async (db) => {
      const { members } = await ownGroup(db, params.code, player);
      const dates = datesOfWeek(weekOf(query.date ? Date.parse(query.date) : now()).monday);
      const ids = members.map(({ id }) => id);
      const tries = await db
        .selectFrom('firstTries')
        .select(['playerId', 'day as date', 'game', 'score'])
        .where('playerId', 'in', ids)
        .where('day', 'in', dates)
        .orderBy('day')
        .orderBy('game')
        .execute();
      return { dates, rows: tableOf(members, tries) };
    }),
} satisfies Partial<Handlers>;
