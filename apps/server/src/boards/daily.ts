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
import { refuseBanned } from './tokens.ts';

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

/** Node 20 has no `Map.groupBy`. */
function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))!.push(item);
  return groups;
}

/** Scores of different games can't be added, so the table counts whom each try at a round beat. */
function placeRound(round: readonly Try[]) {
  const [{ date, game: id }] = round;
  const game = findGame(id)!;
  const measure = game.board(dailyRound(game, date).options)!;
  const bestFirst = round.map(({ score }) => signed(measure, score)).sort((a, b) => a - b);
  return round.map(({ playerId, score }) => {
    const own = signed(measure, score);
    const [place, points] = [1 + bestFirst.indexOf(own), round.length - bestFirst.lastIndexOf(own)];
    return { playerId, placed: { date, game: id, score, place, points } };
  });
}

function tableOf(members: readonly { id: number; name: string }[], tries: readonly Try[]): DailyTable['rows'] {
  const rounds = groupBy(tries, ({ date, game }) => `${date} ${game}`);
  const byPlayer = groupBy([...rounds.values()].flatMap(placeRound), ({ playerId }) => playerId);
  const rows = members.map(({ id, name }) => {
    const own = (byPlayer.get(id) ?? []).map(({ placed }) => placed);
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
    await write(async (db, writer) => {
      refuseBanned(writer);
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
