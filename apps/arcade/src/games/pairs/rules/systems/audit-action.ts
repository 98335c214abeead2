import { PAUSE, STALL, type Action } from '@sundown/core';
import { Act } from '../controls.ts';
import type { Moment } from '../moment.ts';
import type { Table } from '../table.ts';

const TYPES: readonly number[] = [...Object.values(Act), PAUSE, STALL];

function faultOf({ cards }: Table, { player, type, value }: Action) {
  if (player !== 0) return 'It has a second player’s press, but all seats share one set of controls';
  if (!TYPES.includes(type)) return 'It has a kind of action that Saloon Pairs does not have';
  return type === Act.pick && cards[value] === undefined ? 'It picks a card that is not on the table' : undefined;
}

/** Notes the first action that no page could have sent. The game goes on as if nothing were amiss. */
export function auditAction(table: Table, { action }: Moment) {
  if (action) table.fault ??= faultOf(table, action);
}
