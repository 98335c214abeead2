import type { Action } from '@sundown/core';
import { isForged } from '../../../common/party/party.ts';
import type { Camp } from '../camp.ts';

export function auditAction({ state }: Camp, action: Action) {
  if (isForged(action)) state.isForged[action.player] = true;
}
