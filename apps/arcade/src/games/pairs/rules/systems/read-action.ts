import { ActionType } from '../actions.ts';
import type { Substep } from '../substep.ts';
import { canBePicked, cardsOn, isPersonsTurn, turnOf, type Table } from '../table.ts';

/** Takes a peek, or a pick of a card that could be picked, from the person whose turn it was. */
export function readAction(table: Table, substep: Substep) {
  const { action, at } = substep;
  if (!action || !isPersonsTurn(table, at)) return;
  if (table.checksSeat && action.player !== turnOf(table)) return;
  const card = action.type === ActionType.pick ? cardsOn(table)[action.value] : undefined;
  if (card !== undefined && canBePicked(table, card, at)) substep.pick = card;
  substep.peek = action.type === ActionType.peek && action.value > 0;
}
