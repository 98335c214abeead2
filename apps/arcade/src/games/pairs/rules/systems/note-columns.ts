import { Act } from '../controls.ts';
import type { Moment } from '../moment.ts';
import type { Table } from '../table.ts';

/** Keeps the first number of columns that makes whole rows. No rule depends on it. */
export function noteColumns(table: Table, { action }: Moment) {
  if (action?.type !== Act.arrange) return;
  if (action.value > 0 && table.cards.length % action.value === 0) table.columns ??= action.value;
}
