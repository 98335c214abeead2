import { ActionType } from '../actions.ts';
import type { Substep } from '../substep.ts';
import type { Table } from '../table.ts';

/** Keeps the first number of columns that makes whole rows. No rule depends on it. */
export function noteColumns(table: Table, { action }: Substep) {
  if (action?.type !== ActionType.arrange) return;
  if (action.value > 0 && (2 * table.pairs) % action.value === 0) table.state.columns ??= action.value;
}
