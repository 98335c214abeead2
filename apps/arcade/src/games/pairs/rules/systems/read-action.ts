import { Act } from '../controls.ts';
import type { Moment } from '../moment.ts';
import { canBePicked, isPersonsTurn, type Table } from '../table.ts';

/** Lets through a pick of a card that could be picked, or a peek, if it was a person's turn. Anything else does nothing. */
export function readAction(table: Table, moment: Moment) {
  const { action } = moment;
  if (!action || !isPersonsTurn(table, moment.at)) return;
  const card = action.type === Act.pick ? table.cards[action.value] : undefined;
  if (card !== undefined && canBePicked(table, card, moment.at)) moment.pick = card;
  moment.peek = action.type === Act.peek && action.value > 0;
}
