// Who in a player's groups has beaten them since they last looked.
import { findBoard } from '@sundown/arcade/headless';
import { ALL_TIME, signed } from '../database/boards.ts';
import type { Queries } from '../database/tables.ts';
import type { Handlers } from './handler.ts';

const MOST_TOLD = 20;

/** One query, which looks up each group mate on each of the player's boards. A mate in two groups comes twice. */
const betterEntries = (db: Queries, playerId: number, since: number) =>
  db
    .selectFrom('members as me')
    .innerJoin('groups', 'groups.id', 'me.groupId')
    .innerJoin('members as mate', 'mate.groupId', 'me.groupId')
    .innerJoin('entries as own', 'own.playerId', 'me.playerId')
    .innerJoin('boards', 'boards.id', 'own.boardId')
    // A cross join keeps SQLite from reading the whole board first.
    .crossJoin('entries as rival')
    .whereRef('rival.playerId', '=', 'mate.playerId')
    .whereRef('rival.boardId', '=', 'own.boardId')
    .innerJoin('runs', 'runs.id', 'rival.runId')
    .innerJoin('players', 'players.id', 'rival.playerId')
    .select(['rival.runId', 'rival.playerId', 'players.name', 'rival.sortKey', 'own.sortKey as ownSortKey', 'sentAt'])
    .select(['key', 'edition', 'wins', 'code', 'groups.name as groupName'])
    .where('me.playerId', '=', playerId)
    .where('period', '=', ALL_TIME)
    .where('bannedAt', 'is', null)
    .whereRef('rival.sortKey', '<', 'own.sortKey')
    .whereRef('rival.runId', '>', 'own.runId')
    .where('sentAt', '>', since)
    .orderBy('rival.runId', 'desc')
    .orderBy('groups.id')
    .execute();

export const news = {
  async getNews({ player: { id, newsSeenAt }, read }) {
    const rows = await read((db) => betterEntries(db, id, newsSeenAt));
    const beaten = rows
      .filter((row, index) => row.runId !== rows[index - 1]?.runId && row.edition === findBoard(row.key)?.edition)
      .slice(0, MOST_TOLD)
      .map((row) => ({
        id: `${row.runId}`,
        player: `${row.playerId}`,
        name: row.name,
        score: signed(row, row.sortKey),
        at: row.sentAt,
        board: row.key,
        edition: row.edition,
        myScore: signed(row, row.ownSortKey),
        group: { code: row.code, name: row.groupName },
      }));
    return { beaten, until: Math.max(newsSeenAt, ...beaten.map(({ at }) => at)) };
  },

  async markNewsSeen({ player, body, write, now }) {
    const newsSeenAt = Math.min(body.until, now());
    await write((db) =>
      db
        .updateTable('players')
        .set({ newsSeenAt })
        .where('id', '=', player.id)
        .where('newsSeenAt', '<', newsSeenAt)
        .execute(),
    );
    return {};
  },
} satisfies Partial<Handlers>;
