import { findBoard, SHARED_BOARDS, weekOf, type BoardQuery, type Entry } from '@sundown/arcade/headless';
import { ALL_TIME, listEditions } from '../database/boards.ts';
import { openRanking, type RankedEntry } from '../database/ranking.ts';
import { Refused } from '../http/refusal.ts';
import { ownGroup } from './groups.ts';
import type { Handlers } from './handler.ts';

const USUAL_LIMIT = 20;
/** Of ranks. */
const PAGE = /^(after|before)-(\d{1,12})$/;

const shown = ({ runId, rank, playerId, name, score, sentAt }: RankedEntry): Entry => ({
  id: `${runId}`,
  rank,
  player: `${playerId}`,
  name,
  score,
  at: sentAt,
});

type Ranking = Awaited<ReturnType<typeof openRanking>>;

function entriesFor(query: BoardQuery, ranking: Ranking, total: number, mine?: RankedEntry) {
  const { limit = USUAL_LIMIT, page, around, above } = query;
  if ([page, around, above].filter((way) => way !== undefined).length > 1)
    throw new Refused('malformed', { message: 'Give only one of page, around and above.' });
  if (above !== undefined) return ranking.above(above, limit);
  // Near either end it is still a whole page.
  if (around && mine)
    return ranking.page(Math.max(Math.min(mine.rank - 1 - Math.floor(limit / 2), total - limit), 0), limit);
  if (page === undefined) return ranking.page(0, limit);
  const [, side, rank] = PAGE.exec(page) ?? [];
  if (!side) throw new Refused('malformed', { message: 'The page is not the next or previous of an answer.' });
  const offset = side === 'after' ? Number(rank) : Math.max(Number(rank) - 1 - limit, 0);
  return ranking.page(offset, side === 'after' ? limit : Math.max(Number(rank) - 1 - offset, 0));
}

export const boardPages = {
  async listBoards({ read }) {
    const stored = await read((db) =>
      listEditions(
        db,
        SHARED_BOARDS.map(({ id }) => id),
      ),
    );
    const boards = SHARED_BOARDS.map(({ id, enteredBy, measure: { wins, unit }, edition }) => {
      const older = stored.filter((other) => other.key === id && other.edition !== edition);
      return { id, enteredBy, wins, unit, edition, olderEditions: older.map((other) => other.edition) };
    });
    return { boards };
  },

  async getBoard({ params, query, player, read, now }) {
    const board = findBoard(params.board.replace(/%2f/gi, '/'));
    if (!board) throw new Refused('notFound', { message: 'There is no such board. /api/boards lists them.' });
    const { edition = board.edition, group } = query;
    const week = query.period === 'week' ? weekOf(now()) : null;
    return read(async (db) => {
      const groupId = group === undefined ? undefined : (await ownGroup(db, group, player)).id;
      const ranking = await openRanking(db, { key: board.id, edition, period: week?.monday ?? ALL_TIME, groupId });
      const total = await ranking.size();
      const mine = player && (await ranking.entryOf(player.id));
      const entries = (await entriesFor(query, ranking, total, mine)).map(shown);
      const [first, last] = [entries.at(0)?.rank ?? 1, entries.at(-1)?.rank ?? total];
      return {
        board: board.id,
        edition,
        isCurrent: edition === board.edition,
        week,
        total,
        entries,
        mine: mine ? shown(mine) : null,
        previous: first > 1 ? `before-${first}` : null,
        next: last < total ? `after-${last}` : null,
      };
    });
  },
} satisfies Partial<Handlers>;
