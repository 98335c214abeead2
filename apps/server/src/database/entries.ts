// All that changes a board. Each function belongs in a `write`.
import { weekOf } from '@sundown/arcade/headless';
import type { Selectable } from 'kysely';
import { recount } from './blocks.ts';
import { ALL_TIME, ensureBoard, signed, type Board } from './boards.ts';
import { addRun, releaseRun, type NewRun } from './runs.ts';
import type { Queries, Tables } from './tables.ts';
import { boardsOf, settleTrack, tracksDrivenBy, tracksMadeBy, unpublish } from './tracks.ts';

type Entry = Selectable<Tables['entries']>;

async function insert(db: Queries, entry: Entry) {
  await db.insertInto('entries').values(entry).execute();
  if (!entry.hidden) await recount(db, entry.boardId, entry, 1);
}

async function remove(db: Queries, entry: Entry) {
  await db.deleteFrom('entries').where('playerId', '=', entry.playerId).where('boardId', '=', entry.boardId).execute();
  if (!entry.hidden) await recount(db, entry.boardId, entry, -1);
}

const entriesOf = (db: Queries, playerId: number) =>
  db.selectFrom('entries').selectAll('entries').where('playerId', '=', playerId);

/** It takes the place of the player's best, if it is better. */
async function offer(db: Queries, entry: Entry) {
  const old = await entriesOf(db, entry.playerId).where('boardId', '=', entry.boardId).executeTakeFirst();
  if (old && old.sortKey <= entry.sortKey) return;
  if (old) await remove(db, old);
  await insert(db, entry);
  if (old) await releaseRun(db, old.runId);
}

export interface NewEntry extends NewRun {
  board: Omit<Board, 'id' | 'period'>;
  /** A whole number. */
  score: number;
}

/**
 * Enters a confirmed run for all time and for the week in which it is sent, wherever it is its player's best.
 * A drive that has been sent before changes nothing: it is not `isNew`, and has its first `ownerId` and `sentAt`.
 */
export async function addEntry(db: Queries, { board: named, score, ...sent }: NewEntry) {
  const run = await addRun(db, sent);
  if (!run.isNew) return run;
  const { playerId, sentAt } = sent;
  const player = await db.selectFrom('players').select('bannedAt').where('id', '=', playerId).executeTakeFirstOrThrow();
  const hidden = player.bannedAt === null ? 0 : 1;
  async function enter(period: string) {
    const board = await ensureBoard(db, { ...named, period });
    const entry = { boardId: board.id, playerId, runId: run.runId, sortKey: signed(board, score), hidden } as const;
    await offer(db, entry);
  }
  await enter(ALL_TIME);
  await enter(weekOf(sentAt).monday);
  await releaseRun(db, run.runId);
  return run;
}

/** Gives a player who has lost their all-time entry the best of their weeks in its place. */
async function promoteNextBest(db: Queries, playerId: number, board: Board) {
  const next = await entriesOf(db, playerId)
    .innerJoin('boards', 'boards.id', 'entries.boardId')
    .where('key', '=', board.key)
    .where('edition', '=', board.edition)
    .orderBy('sortKey')
    .orderBy('runId')
    .executeTakeFirst();
  if (next) await insert(db, { ...next, boardId: board.id });
}

/** Takes a run off every board, with its reports. Sending the same drive again does not bring it back. False if it was on none. */
export async function removeEntry(db: Queries, runId: number): Promise<boolean> {
  const entries = await db.selectFrom('entries').selectAll().where('runId', '=', runId).execute();
  for (const entry of entries) await remove(db, entry);
  const keys = new Set<string>();
  for (const { boardId, playerId } of entries) {
    const board = await db.selectFrom('boards').selectAll().where('id', '=', boardId).executeTakeFirstOrThrow();
    if (board.period === ALL_TIME) await promoteNextBest(db, playerId, board);
    keys.add(board.key);
  }
  for (const key of keys) await settleTrack(db, key);
  await db.deleteFrom('reports').where('runId', '=', runId).execute();
  await releaseRun(db, runId);
  return entries.length > 0;
}

/** Forgets one player's times on the board of a player's track, or everybody's. Their drives can be sent again. */
export async function dropEntries(db: Queries, key: string, playerId?: number) {
  const all = db.selectFrom('entries').selectAll().where('boardId', 'in', boardsOf(db, key));
  const entries = await (playerId === undefined ? all : all.where('playerId', '=', playerId)).execute();
  for (const entry of entries) await remove(db, entry);
  for (const { runId } of entries) await db.deleteFrom('runs').where('id', '=', runId).execute();
  await settleTrack(db, key);
}

/** Takes a player's entries out of every ranking, and their tracks out of the gallery. With `bannedAt` null they return, to the places that they would have had. */
export async function setBanned(db: Queries, playerId: number, bannedAt: number | null) {
  await db.updateTable('players').set({ bannedAt }).where('id', '=', playerId).execute();
  for (const entry of await entriesOf(db, playerId).execute()) {
    await remove(db, entry);
    await insert(db, { ...entry, hidden: bannedAt === null ? 0 : 1 });
  }
  await db
    .updateTable('tracks')
    .set({ state: bannedAt === null ? 'listed' : 'hidden' })
    .where('makerId', '=', playerId)
    .execute();
  for (const { board } of await tracksDrivenBy(db, playerId)) await settleTrack(db, board);
}

/** Deletes all that is held of a player, fingerprints too, and each group and track that they leave empty. */
export async function deletePlayer(db: Queries, playerId: number) {
  const driven = await tracksDrivenBy(db, playerId);
  for (const entry of await entriesOf(db, playerId).execute()) await remove(db, entry);
  for (const track of await tracksMadeBy(db, playerId).select(['id', 'board']).execute())
    await unpublish(db, track, 'private');
  for (const { board } of driven) await settleTrack(db, board);
  const left = await db.deleteFrom('members').where('playerId', '=', playerId).returning('groupId').execute();
  for (const { groupId } of left) {
    const members = db.selectFrom('members').select('playerId').where('groupId', '=', groupId);
    await db
      .deleteFrom('groups')
      .where('id', '=', groupId)
      .where((where) => where.not(where.exists(members)))
      .execute();
  }
  await db.deleteFrom('players').where('id', '=', playerId).execute();
}
