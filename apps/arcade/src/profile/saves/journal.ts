// Packing a long log takes longer than a frame. So a game is packed only when it starts or pauses, and what happens
// in between goes into a journal of small pages, of which only the last is ever written again.
import type { Action } from '@sundown/core';
import * as v from 'valibot';
import type { Phrase } from '../../games/contract.ts';
import { fromRow, toRow } from '../../runs/formats/action-rows.ts';
import { Count, Key, recordOf, Whole } from '../../runs/validate.ts';
import { storage } from '../storage/storage.ts';

const ACTIONS_PER_PAGE = 100;

/** A game at one moment. */
export interface Position {
  actions: readonly Action[];
  steps: number;
  /** How far it has got. */
  progress?: Phrase;
}

/** A save that has none, or one that can't be read, is still continued. */
export const StoredProgress = v.fallback(
  v.optional(v.object({ id: Key, values: v.optional(recordOf(v.union([v.string(), v.number()]), 8)) })),
  undefined,
);

const Page = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    /** The index in the log of its first action. */
    from: Count,
    rows: v.array(v.strictTuple([Count, Count, Count, Whole, Whole])),
    steps: Count,
    progress: StoredProgress,
  }),
);

const keyOf = (id: string, page: number | '') => `journal:${id}:${page}`;

/** The latest position that the pages lead to from the `packed` one. */
export function readJournal(id: string, packed: Position): Position {
  const position = { ...packed, actions: [...packed.actions] };
  for (let number = 0; ; number++) {
    const { success, output: page } = v.safeParse(Page, storage.read(keyOf(id, number)));
    if (!success || page.from > position.actions.length) return position;
    if (page.steps <= position.steps) continue;
    position.actions.splice(page.from, Infinity, ...page.rows.map(fromRow));
    Object.assign(position, { steps: page.steps, progress: page.progress });
  }
}

export function removeJournal(id: string) {
  for (const key of storage.keys(keyOf(id, ''))) storage.remove(key);
}

/** Starts a journal after the first `from` actions. Returns the function that writes to it, and says if that was stored. */
export function openJournal(id: string, from: number) {
  let number = 0;
  return ({ actions, steps, progress }: Position): boolean => {
    const rows = actions.slice(from).map(toRow);
    const isStored = storage.write(keyOf(id, number), JSON.stringify({ from, rows, steps, progress }));
    if (rows.length >= ACTIONS_PER_PAGE) [number, from] = [number + 1, actions.length];
    return isStored;
  };
}
