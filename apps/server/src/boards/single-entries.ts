import { findEntry } from '../database/ranking.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../http/refusal.ts';
import type { Handlers } from './handler.ts';
import { refuseBanned } from './tokens.ts';

/** Seconds. A run never changes, but one that is deleted should not linger. */
const CACHED_FOR = 3600;

async function entryWith(db: Queries, id: string) {
  const entry = /^\d{1,15}$/.test(id) && (await findEntry(db, Number(id)));
  if (!entry) throw new Refused('notFound', { message: 'That entry is on no board. Its player may have bettered it.' });
  return entry;
}

export const singleEntries = {
  async getEntry({ params, read }) {
    const { runId, playerId, name, score, sentAt, key, edition } = await read((db) => entryWith(db, params.entry));
    return { id: `${runId}`, player: `${playerId}`, name, score, at: sentAt, board: key, edition };
  },

  async getEntryRun({ params, headers, read }) {
    const { packed } = await read((db) => entryWith(db, params.entry));
    Object.assign(headers, { 'Cache-Control': `public, max-age=${CACHED_FOR}, immutable`, Vary: 'Origin' });
    return { packed };
  },

  /** A player has one report on an entry, with its latest reason. One on their own is ignored, as it would keep its replay for ever. */
  reportEntry: ({ params, body: { reason }, player, write, now }) =>
    write(async (db, writer) => {
      refuseBanned(writer);
      const { runId, playerId } = await entryWith(db, params.entry);
      if (playerId === player.id) return {};
      await db
        .insertInto('reports')
        .values({ runId, playerId: player.id, reason, createdAt: now() })
        .onConflict((conflict) => conflict.columns(['runId', 'playerId']).doUpdateSet({ reason }))
        .execute();
      return {};
    }),
} satisfies Partial<Handlers>;
