import { signal } from '@preact/signals';
import type { BoardQuery } from '../../../protocol/boards/requests.ts';

export type Selection = Pick<BoardQuery, 'period' | 'group' | 'edition' | 'page'> & { board?: string };

/** What was being looked at, for the way back from a replay or a race. */
export const selection = signal<Selection>({});

/** Any other change goes back to the top of the board. */
export function select(change: Selection) {
  const { board, period, group, edition } = selection.peek();
  const isSameBoard = (change.board ?? board) === board;
  selection.value = { board, period, group, edition: isSameBoard ? edition : undefined, ...change };
}
