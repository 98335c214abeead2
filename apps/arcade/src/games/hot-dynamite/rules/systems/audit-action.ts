import type { Action } from '@sundown/core';
import { PRESS } from '../../../common/party/party.ts';
import { FULL_PRESS } from '../../../contract.ts';
import type { Camp } from '../camp.ts';

/** Types below 0 are the same in every game, and are checked elsewhere. */
export function auditAction({ state }: Camp, { player, type, value }: Action) {
  if (type > PRESS || (type === PRESS && (value < 0 || value > FULL_PRESS))) state.isForged[player] = true;
}
