import type { Queries } from './tables.ts';

export interface NewRun {
  playerId: number;
  packed: string;
  /** Runs with the same are one drive, which belongs to whoever sent it first. */
  fingerprint?: string;
  sentAt: number;
}

/** The first run with this fingerprint, or else the new one. */
export async function addRun(db: Queries, { playerId, packed, fingerprint, sentAt }: NewRun) {
  const columns = ['id as runId', 'playerId as ownerId', 'sentAt'] as const;
  const first =
    fingerprint !== undefined &&
    (await db.selectFrom('runs').select(columns).where('fingerprint', '=', fingerprint).executeTakeFirst());
  if (first) return { ...first, isNew: false };
  const added = db.insertInto('runs').values({ playerId, packed, fingerprint, sentAt }).returning(columns);
  return { ...(await added.executeTakeFirstOrThrow()), isNew: true };
}

/** Lets go of a run that no entry or report needs. Its fingerprint stays, so that nobody else can claim the drive. */
export async function releaseRun(db: Queries, runId: number) {
  for (const table of ['entries', 'reports'] as const)
    if (await db.selectFrom(table).select('runId').where('runId', '=', runId).executeTakeFirst()) return;
  await db.deleteFrom('runs').where('id', '=', runId).where('fingerprint', 'is', null).execute();
  await db.updateTable('runs').set({ packed: null }).where('id', '=', runId).execute();
}
