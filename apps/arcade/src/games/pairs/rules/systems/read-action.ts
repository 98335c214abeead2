import { Act } from '../controls.ts';
import type { Moment } from '../moment.ts';
import { isComputersTurn, isFaceDown, type Table } from '../table.ts';

/** Lets through a pick of a card that was face down, or a peek, if it was a person's turn. Anything else does nothing. */
export function readAction(table: Table, moment: Moment) {
  const { action } = moment;
  if (!action || isComputersTurn(table) || moment.at < table.turnSince) return;
  const card = action.type === Act.pick ? table.cards[action.value] : undefined;
  if (card !== undefined && isFaceDown(table, card, moment.at)) moment.pick = card;
  moment.peek = action.type === Act.peek && action.value > 0;
}
