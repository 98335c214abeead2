// Puts a confirmed run on its board.
import { weekOf, type Placing, type SharedBoard } from '@sundown/arcade/headless';
import { ALL_TIME } from '../database/boards.ts';
import { addEntry } from '../database/entries.ts';
import { openRanking } from '../database/ranking.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../http/refusal.ts';
import { MARKS_OF_A_COPY } from './replay/fingerprint.ts';

export interface Confirmed {
  score: number;
  packed: string;
  /** A run with the same is this one again. One that the server refereed can't be a copy, and has none. */
  fingerprint?: string;
  marks?: readonly number[];
}

const copiedRun = (db: Queries, playerId: number, marks: readonly number[]) =>
  db
    .selectFrom('marks')
    .innerJoin('runs', 'runs.id', 'marks.runId')
    .select('runId')
    .where('mark', 'in', marks)
    .where('playerId', '!=', playerId)
    .groupBy('runId')
    .having(({ fn }) => fn.countAll(), '>=', MARKS_OF_A_COPY)
    .executeTakeFirst();

/** Belongs in a `write`, which its refusal undoes. Entering a run again changes nothing. */
export async function enter(db: Queries, playerId: number, board: SharedBoard, run: Confirmed, sentAt: number) {
  const { marks = [], ...confirmed } = run;
  const named = { key: board.id, edition: board.edition, wins: board.measure.wins };
  const { runId, ownerId, isNew } = await addEntry(db, { ...confirmed, board: named, playerId, sentAt });
  if (ownerId !== playerId) throw new Refused('copied');
  if (isNew && marks.length > 0) {
    if (await copiedRun(db, playerId, marks)) throw new Refused('copied');
    await db
      .insertInto('marks')
      .values(marks.map((mark) => ({ mark, runId })))
      .execute();
  }

  async function standing(period: string) {
    const ranking = await openRanking(db, { ...named, period });
    const best = await ranking.entryOf(playerId);
    if (!best) return null;
    const { rank, score } = best;
    return { entry: `${best.runId}`, rank, total: await ranking.size(), score, isBest: best.runId === runId };
  }

  const all = await standing(ALL_TIME);
  // Nothing stored says why: the operator removed it, or it was bettered by an entry that has since gone.
  if (!all) throw new Refused('removed');
  return { board: board.id, score: run.score, all, week: await standing(weekOf(sentAt).monday) } satisfies Placing;
}
